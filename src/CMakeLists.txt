# Inlining across files makes dmaze a fifth faster. Such objects suit only the compiler that made
# them, so the programs compile the library's sources themselves and the shipped libgrid stays plain.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${GRID_CAN_INLINE_ACROSS_FILES})

get_target_property(grid_sources grid SOURCES)
list(TRANSFORM grid_sources PREPEND grid/)

add_library(common STATIC ${grid_sources}
  judge/reader.c judge/writer.c judge/quote.c judge/matcher.c judge/canvas.c judge/random.c
  judge/shrink.c
  input/source.c input/unicode.c input/invisible.c input/decode.c)
target_include_directories(common PUBLIC . ../include)
target_compile_definitions(common PRIVATE _FILE_OFFSET_BITS=64)

add_library(cli STATIC cli/options.c cli/message.c cli/cases.c
  cli/solve.c cli/generate.c cli/check.c cli/verdict.c cli/align.c cli/extract.c
  cli/try/try.c cli/try/shell.c cli/try/run.c cli/try/reduce.c cli/try/report.c cli/try/save.c)
target_link_libraries(cli PUBLIC common)

foreach(program fugitive dmaze)
  set(parts format.c fast.c generate.c check.c draw.c shrink.c)
  list(TRANSFORM parts PREPEND ${program}/)
  add_library(${program}_parts OBJECT ${parts})
  target_link_libraries(${program}_parts PUBLIC cli)

  add_executable(${program} cli/main.c)
  target_link_libraries(${program} PRIVATE ${program}_parts)
  target_compile_definitions(${program} PRIVATE CLI_VERSION_NUMBER="${PROJECT_VERSION}")
  # With $<1:...>, a multi-config generator adds no folder such as Release/.
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
endforeach()
target_sources(dmaze_parts PRIVATE dmaze/signs.c dmaze/lines.c dmaze/walk.c)

add_subdirectory(submit)
