include(samples.cmake)

option(GRID_ALL_TESTS "Also build the tests that need cmocka and a POSIX shell" OFF)
option(GRID_FUZZ "Link the fuzz targets with libFuzzer; tests/fuzz/run sets this" OFF)
if(NOT GRID_ALL_TESTS)
  return()
endif()

# Whatever the build type, tests run with assertions wherever they compile a source themselves.
add_compile_options(-UNDEBUG)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${GRID_CAN_INLINE_ACROSS_FILES})

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")

# cmocka 2 defines a target; cmocka 1 only variables.
find_package(cmocka REQUIRED)
if(NOT TARGET cmocka::cmocka)
  add_library(cmocka::cmocka INTERFACE IMPORTED)
  target_include_directories(cmocka::cmocka INTERFACE "${CMOCKA_INCLUDE_DIR}")
  target_link_libraries(cmocka::cmocka INTERFACE "${CMOCKA_LIBRARY}")
endif()

add_library(memory_source OBJECT memory_source.c)
target_include_directories(memory_source PUBLIC .)
target_link_libraries(memory_source PUBLIC common)

foreach(unit buffer spread route reader decode)
  add_executable(unit_${unit} unit/${unit}.c)
  target_link_libraries(unit_${unit} PRIVATE cmocka::cmocka)
  add_test(unit/${unit} ${CMAKE_CROSSCOMPILING_EMULATOR} ./unit_${unit})
endforeach()
target_link_libraries(unit_buffer PRIVATE grid)
target_link_libraries(unit_spread PRIVATE grid)
target_link_libraries(unit_route PRIVATE grid)
target_link_libraries(unit_reader PRIVATE common)
target_link_libraries(unit_decode PRIVATE memory_source)

# Without libFuzzer, a fuzz target replays the samples and the inputs kept in fuzz/inputs.
find_files(fuzz_inputs "${CMAKE_CURRENT_SOURCE_DIR}" "fuzz/inputs/*")
foreach(folder IN LISTS sample_folders)
  find_files(samples "${folder}" "*")
  list(APPEND fuzz_inputs ${samples})
endforeach()
function(add_fuzz_target name source)
  add_executable(fuzz_${name} fuzz/${source})
  target_link_libraries(fuzz_${name} PRIVATE memory_source ${ARGN})
  if(GRID_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE fuzz/replay.c)
  endif()
  add_test(fuzz/${name} ${CMAKE_CROSSCOMPILING_EMULATOR} ./fuzz_${name} ${fuzz_inputs})
endfunction()
add_fuzz_target(decode decode.c)

# The programs again, with calls that can be made to fail, and fast paths that are counted.
function(sources_of result)
  set(sources "")
  foreach(target IN LISTS ARGN)
    get_target_property(more ${target} SOURCES)
    list(APPEND sources ${more})
  endforeach()
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/src/")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()
sources_of(sources common checker cli)
add_library(failing_common OBJECT ${sources} ../src/cli/main.c failing/calls.c)
target_include_directories(failing_common PUBLIC ../src ../include "${PROJECT_BINARY_DIR}/src")
target_compile_definitions(failing_common PRIVATE CLI_VERSION_NUMBER="0")
target_compile_options(failing_common PRIVATE -include "${CMAKE_CURRENT_SOURCE_DIR}/failing/calls.h")
# Nothing here needs speed, so it is built the quick way, and once for both programs.
target_compile_options(failing_common PRIVATE -O1)
set_target_properties(failing_common PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

foreach(program fugitive dmaze)
  add_fuzz_target(${program}_format format.c ${program}_parts)
  add_fuzz_target(${program}_check check.c ${program}_parts)
  add_executable(unit_search_${program} unit/search_${program}.c unit/played.c)
  target_link_libraries(unit_search_${program} PRIVATE ${program}_parts cmocka::cmocka)
  add_test(unit/search_${program} ${CMAKE_CROSSCOMPILING_EMULATOR} ./unit_search_${program})
  sources_of(sources ${program}_parts)
  list(FILTER sources EXCLUDE REGEX "/fast\\.c$")
  add_library(counted_${program} OBJECT ../src/${program}/fast.c counted/${program}.c)
  target_link_libraries(counted_${program} PRIVATE failing_common)
  add_executable(failing_${program} ${sources})
  target_link_libraries(failing_${program} PRIVATE failing_common counted_${program})
  target_compile_definitions(failing_${program} PRIVATE dmaze_fast_signs=counted_signs
    fugitive_fast_rows=counted_rows fugitive_fast_count=counted_count)
  add_executable(naive_${program} naive/${program}.c)
  add_executable(wrong_${program} wrong/${program}.c)
  target_compile_definitions(wrong_${program} PRIVATE WITH_FAULTS)
endforeach()
add_executable(naive_dmaze_40 naive/dmaze.c)
target_compile_definitions(naive_dmaze_40 PRIVATE SIDE=40)
add_executable(own_group own_group.c)
add_executable(random_cases naive/random_cases.c)

# These start thousands of times, and AddressSanitizer makes each start several times as slow.
# They allocate nothing, and UBSan still checks their arrays.
if(CMAKE_C_FLAGS MATCHES "-fsanitize=[^ ]*address")
  foreach(solver wrong_fugitive wrong_dmaze naive_fugitive naive_dmaze)
    target_compile_options(${solver} PRIVATE -fno-sanitize=address)
    target_link_options(${solver} PRIVATE -fno-sanitize=address)
  endforeach()
endif()

find_files(scripts "${CMAKE_CURRENT_SOURCE_DIR}" "program/*.sh")
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  add_test(program/${name} sh "${script}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(program/${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};BUILD_FLAGS=${CMAKE_C_FLAGS};VERSION=${PROJECT_VERSION}")
endforeach()
set_tests_properties(program/try_wrong program/try_shells program/try_sources
  program/try_reports program/try_lines program/try_judges PROPERTIES COST 100) # first
# try_wrong starts so many processes at once that the system undercounts the CPU time of others.
set_tests_properties(program/try_wrong program/try_shells PROPERTIES RESOURCE_LOCK cpu_time)
