# Inlining across files makes dmaze a fifth faster. Such objects suit only the compiler that made
# them, so the programs compile the library's sources themselves and the shipped libgrid stays plain.
include(CheckIPOSupported)
check_ipo_supported(RESULT can_inline_across_files)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${can_inline_across_files})

get_target_property(grid_sources grid SOURCES)
list(TRANSFORM grid_sources PREPEND grid/)

add_library(common STATIC ${grid_sources}
  judge/reader.c judge/writer.c
  cli/cases.c cli/decode.c cli/invisible.c cli/message.c cli/source.c cli/unicode.c)
target_include_directories(common PUBLIC . ../include)
target_compile_definitions(common PRIVATE CLI_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64)

foreach(program fugitive dmaze)
  set(parts format.c fast.c problem.c)
  list(TRANSFORM parts PREPEND ${program}/)
  add_library(${program}_parts OBJECT ${parts})
  target_link_libraries(${program}_parts PUBLIC common)

  add_executable(${program} cli/main.c)
  target_link_libraries(${program} PRIVATE ${program}_parts)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

add_subdirectory(submit)
