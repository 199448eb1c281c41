# Inlining across files makes dmaze a fifth faster. Such objects suit only the compiler that made
# them, so the programs compile the library's sources themselves and the shipped libgrid stays plain.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${GRID_CAN_INLINE_ACROSS_FILES})

get_target_property(grid_sources grid SOURCES)
list(TRANSFORM grid_sources PREPEND grid/)

add_library(common STATIC ${grid_sources}
  text/reader.c text/span.c text/quote.c text/message.c text/writer.c text/show.c
  judge/fault.c judge/canvas.c judge/random.c judge/shrink.c
  input/source.c input/unicode.c input/decode.c)
target_include_directories(common PUBLIC . ../include)
target_compile_definitions(common PRIVATE _FILE_OFFSET_BITS=64)

# The programs carry these files inside them, each as its name and a list of bytes.
set(helpers "")
set(helper_files lenient.h files.c watch.c tiny.c TryFiles.java TryWatch.java Tiny.java
  sitecustomize.py watch.py older.py tiny.py)
list(TRANSFORM helper_files PREPEND source/helpers/)
foreach(file system/run.sh ${helper_files})
  get_filename_component(name ${file} NAME)
  file(READ try/${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND helpers "{\"${name}\", (const char[]){${bytes}0}},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS try/${file})
endforeach()
file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/helpers.inc" CONTENT "${helpers}")
if(WIN32)
  set(shell try/system/shell_windows.c)
else()
  set(shell try/system/shell_posix.c)
endif()

add_library(checker STATIC cases/loop.c cases/messages.c cases/batch.c
  check/compare.c check/find.c check/answer.c check/verdict.c check/round.c check/output.c
  check/doubt.c check/mistake.c)
target_link_libraries(checker PUBLIC common)

add_library(cli STATIC
  ${shell} try/system/file.c try/system/folder.c
  try/solution.c try/work_files.c try/trace.c try/run.c try/outcome.c try/inputs.c try/failure.c
  try/needs.c try/harness.c try/search.c try/culprit.c try/slow.c try/reduce.c try/evidence.c
  try/explain.c try/diagnosis.c try/sentences.c try/report.c try/try.c
  try/source/scan.c try/source/names.c try/source/tool.c try/source/c.c try/source/java.c
  try/source/java_paths.c try/source/python.c try/source/judges.c try/source/file.c
  try/source/copy.c try/source/source.c
  cli/options.c cli/check.c)
target_include_directories(cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(cli PUBLIC checker)
# --try waits for other programs, so inlining across its files would only slow the build.
set_target_properties(cli PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

foreach(program fugitive dmaze)
  set(parts format.c fast.c generate.c check.c draw.c shrink.c mistakes.c)
  list(TRANSFORM parts PREPEND ${program}/)
  add_library(${program}_parts OBJECT ${parts})
  target_link_libraries(${program}_parts PUBLIC cli)

  add_executable(${program} cli/main.c)
  target_link_libraries(${program} PRIVATE ${program}_parts)
  target_compile_definitions(${program} PRIVATE CLI_VERSION_NUMBER="${PROJECT_VERSION}")
  # On Windows a program must expand *.in itself. MinGW's should need no DLL of the compiler's.
  if(MINGW)
    target_link_options(${program} PRIVATE -static -l:CRT_glob.o)
  elseif(MSVC)
    target_link_options(${program} PRIVATE setargv.obj)
  endif()
  # With $<1:...>, a multi-config generator adds no folder such as Release/.
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
endforeach()
target_sources(dmaze_parts PRIVATE dmaze/signs.c dmaze/lines.c dmaze/hardest.c)

add_subdirectory(submit)
