# The tests that need nothing but a compiler: each sample, and each submission file.
set(GRID_MORE_SAMPLES "" CACHE PATH "A further folder of samples, laid out like samples/")

# Tests are added in the short form, add_test(name command...), because under a multi-config
# generator the long form would make ctest need -C.
function(add_script_test name script)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "")
  add_test("${name}" "${CMAKE_COMMAND}" ${given_UNPARSED_ARGUMENTS}
    "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work/${name}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
endfunction()

# Lists the files in FOLDER that match PATTERN. The folder's own name is no pattern, even if it is
# "[SWEA] 1953". To find nothing is an error, unless OPTIONAL follows.
function(find_files result folder pattern)
  string(REGEX REPLACE "[[*?]" "[\\0]" literal "${folder}")
  file(GLOB files CONFIGURE_DEPENDS "${literal}/${pattern}")
  if(NOT files AND NOT ARGN STREQUAL "OPTIONAL")
    message(FATAL_ERROR "Nothing matches ${pattern} in ${folder}")
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Adds a test for each pair in ROOT/PROGRAM*/, and appends its input to PROGRAM_inputs.
function(add_samples prefix root program)
  find_files(inputs "${root}" "${program}*/*.in" ${ARGN})
  find_files(answers "${root}" "${program}*/*.out" ${ARGN})
  foreach(input IN LISTS inputs)
    string(REGEX REPLACE "\\.in$" "" stem "${input}")
    if("${stem}.out" IN_LIST answers)
      file(RELATIVE_PATH name "${root}" "${stem}")
      add_script_test("${prefix}/${name}" sample.cmake
        "-DPROGRAM=${PROJECT_BINARY_DIR}/${program}${CMAKE_EXECUTABLE_SUFFIX}" "-DINPUT=${input}")
      list(APPEND ${program}_inputs "${input}")
    endif()
  endforeach()
  set(${program}_inputs "${${program}_inputs}" PARENT_SCOPE)
endfunction()

if(GRID_MORE_SAMPLES AND NOT IS_DIRECTORY "${GRID_MORE_SAMPLES}")
  message(FATAL_ERROR "GRID_MORE_SAMPLES is not a folder: ${GRID_MORE_SAMPLES}")
endif()
if(GRID_MORE_SAMPLES)
  find_files(any "${GRID_MORE_SAMPLES}" "*/*.in") # they may all be for one program
endif()
foreach(program fugitive dmaze)
  add_samples(samples "${PROJECT_SOURCE_DIR}/samples" ${program})
  if(GRID_MORE_SAMPLES)
    add_samples(more "${GRID_MORE_SAMPLES}" ${program} OPTIONAL)
  endif()
endforeach()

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
