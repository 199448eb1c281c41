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

# Lists the files under FOLDER that match PATTERN. The folder's own name is no pattern, even if it is
# "[SWEA] 1953". To find nothing is an error.
function(find_files result folder pattern)
  string(REGEX REPLACE "[[*?]" "[\\0]" literal "${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${literal}/${pattern}")
  if(NOT files)
    message(FATAL_ERROR "Nothing matches ${pattern} in ${folder}")
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(add_skipped_test name reason)
  add_test("${name} (${reason})" "${CMAKE_COMMAND}" -E echo "skipped: ${reason}")
  set_tests_properties("${name} (${reason})" PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
endfunction()

# Adds a test for each pair in ROOT/PROGRAM*/, and appends its input to PROGRAM_inputs. Any other
# file that may be an input shows as a skipped test, with the reason in its name.
function(add_samples prefix root)
  find_files(files "${root}" "*")
  set(answers "")
  foreach(file IN LISTS files)
    answer_of(answer "${file}")
    list(APPEND answers "${answer}")
  endforeach()
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name "${root}" "${file}")
    answer_of(answer "${file}")
    string(REGEX MATCH "^(fugitive|dmaze)[^/]*/" folder "${name}")
    set(program "${CMAKE_MATCH_1}")
    if(file IN_LIST answers OR name MATCHES "\\.md$|(^|/)\\.")
      continue()
    elseif(NOT folder)
      add_skipped_test("${prefix}/${name}" "move it into fugitive/ or dmaze/")
    elseif(NOT answer AND name MATCHES "\\.in$|input[^/]*\\.txt$")
      add_skipped_test("${prefix}/${name}" "no answer file beside it")
    elseif(NOT answer)
      add_skipped_test("${prefix}/${name}" "not in a pair such as NAME.in and NAME.out")
    else()
      string(REGEX REPLACE "\\.in$" "" name "${name}")
      add_script_test("${prefix}/${name}" sample.cmake
        "-DPROGRAM=${PROJECT_BINARY_DIR}/${program}${CMAKE_EXECUTABLE_SUFFIX}" "-DINPUT=${file}")
      list(APPEND ${program}_inputs "${file}")
    endif()
  endforeach()
  set(fugitive_inputs "${fugitive_inputs}" PARENT_SCOPE)
  set(dmaze_inputs "${dmaze_inputs}" PARENT_SCOPE)
endfunction()

add_samples(samples "${PROJECT_SOURCE_DIR}/samples")
if(NOT fugitive_inputs OR NOT dmaze_inputs)
  message(FATAL_ERROR "Nothing matches a sample's name in samples/fugitive or samples/dmaze")
endif()
if(GRID_MORE_SAMPLES AND NOT IS_DIRECTORY "${GRID_MORE_SAMPLES}")
  message(FATAL_ERROR "GRID_MORE_SAMPLES is not a folder: ${GRID_MORE_SAMPLES}")
elseif(GRID_MORE_SAMPLES)
  add_samples(more "${GRID_MORE_SAMPLES}")
endif()

# Each judge's own command lines, and tcc's; any whose compiler is absent is left out.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(c "${CMAKE_C_COMPILER}")
endif()
if(NOT CMAKE_CROSSCOMPILING)
  find_program(GRID_CXX NAMES $ENV{CXX} g++ c++)
  find_program(GRID_TCC tcc)
endif()
if(NOT APPLE)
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
      "-DINPUTS=${${program}_inputs}" "-DNO_ROUTE=${no_route}")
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
