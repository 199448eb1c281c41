# The tests that need nothing but a compiler: each sample, and each submission file.
set(GRID_MORE_SAMPLES "" CACHE PATH "A further folder of samples, laid out like samples/")

include(answer.cmake)

# Tests are added in the short form, add_test(name command...), because under a multi-config
# generator the long form would make ctest need -C.
function(add_script_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "")
  add_test("${name}" "${CMAKE_COMMAND}" ${given_UNPARSED_ARGUMENTS}
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work/${name}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
endfunction()

# Lists the files under FOLDER that match PATTERN, again at each build. To find nothing is an error.
function(find_files result folder pattern)
  literal_pattern(literal "${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${literal}/${pattern}")
  if(NOT files)
    message(FATAL_ERROR "Nothing matches ${pattern} in ${folder}")
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

set(sample_folders "${PROJECT_SOURCE_DIR}/samples")
if(GRID_MORE_SAMPLES)
  get_filename_component(more_samples "${GRID_MORE_SAMPLES}" ABSOLUTE)
  if(NOT IS_DIRECTORY "${more_samples}")
    message(FATAL_ERROR "GRID_MORE_SAMPLES is not a folder: ${GRID_MORE_SAMPLES}")
  endif()
  list(APPEND sample_folders "${more_samples}")
endif()

# The samples are listed when ctest starts. It has none of the build's variables, so those that
# find_samples.cmake needs are written out for it.
set(script "")
foreach(variable CMAKE_COMMAND CMAKE_CROSSCOMPILING_EMULATOR CMAKE_EXECUTABLE_SUFFIX
    PROJECT_BINARY_DIR PROJECT_SOURCE_DIR more_samples)
  string(APPEND script "set(${variable} [==[${${variable}}]==])\n")
endforeach()
string(APPEND script "include([==[${CMAKE_CURRENT_SOURCE_DIR}/find_samples.cmake]==])\n")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/at_ctest_start.cmake" "${script}")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/at_ctest_start.cmake")

# Each judge's own command lines, and tcc's; any whose compiler is absent is left out.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(c "${CMAKE_C_COMPILER}")
endif()
if(NOT CMAKE_CROSSCOMPILING)
  find_program(GRID_CXX NAMES $ENV{CXX} g++ c++)
  find_program(GRID_TCC tcc)
endif()
# BOJ links statically. Some systems, such as Fedora and macOS, come with no static C library.
include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -static)
check_c_source_compiles("int main(void) { return 0; }" GRID_CAN_LINK_STATICALLY)
unset(CMAKE_REQUIRED_LINK_OPTIONS)
if(GRID_CAN_LINK_STATICALLY)
  set(static -static)
endif()

function(add_submission_test file label compiler)
  string(REGEX MATCH "^[a-z]+" program ${file})
  set(no_route "No solution possible")
  if(file MATCHES uva)
    set(no_route "No Solution Possible")
  endif()
  if(compiler)
    add_script_test(submit/${file}/${label} submission.cmake
      "-DSOURCE=${PROJECT_BINARY_DIR}/submit/${file}.c" "-DCOMPILE=${compiler};${ARGN}"
      "-DPROGRAM=${program}" "-DFOLDERS=${sample_folders}" "-DNO_ROUTE=${no_route}")
  endif()
endfunction()

add_submission_test(fugitive-swea c "${c}" -O2)
add_submission_test(fugitive-swea c++14 "${GRID_CXX}" -O2 -x c++ -std=c++14)
add_submission_test(dmaze-boj gnu99 "${c}" -O2 ${static} -std=gnu99)
add_submission_test(dmaze-boj gnu11 "${c}" -O2 ${static} -std=gnu11)
add_submission_test(dmaze-uva ansi "${c}" -O2 -ansi -DONLINE_JUDGE)
add_submission_test(dmaze-uva c++11 "${GRID_CXX}" -O2 -x c++ -std=c++11 -DONLINE_JUDGE)
foreach(file fugitive-swea dmaze-boj dmaze-uva)
  add_submission_test(${file} tcc "${GRID_TCC}" -std=c99)
  add_script_test(submit/${file}/text submission_text.cmake
    "-DSOURCE=${PROJECT_BINARY_DIR}/submit/${file}.c"
    "-DCOMMITTED=${PROJECT_SOURCE_DIR}/src/submit/generated/${file}.c")
endforeach()
