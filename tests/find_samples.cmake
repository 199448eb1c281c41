# Adds a test for each sample. ctest reads this file each time it starts, after the settings that
# samples.cmake wrote for it, so a pair that is dropped in needs no rebuild.
cmake_policy(VERSION 3.16)
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")

function(add_sample_test name program input)
  add_test("${name}" "${CMAKE_COMMAND}" "-DINPUT=${input}"
    "-DPROGRAM=${PROJECT_BINARY_DIR}/${program}${CMAKE_EXECUTABLE_SUFFIX}"
    "-DWORK=${PROJECT_BINARY_DIR}/tests/work/${name}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
    -P "${PROJECT_SOURCE_DIR}/tests/sample.cmake")
endfunction()

function(add_skipped_test name reason)
  add_test("${name} (${reason})" "${CMAKE_COMMAND}" -E echo "skipped: ${reason}")
  set_tests_properties("${name} (${reason})" PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
endfunction()

# Adds a test for each pair in ROOT/PROGRAM*/. Any other file that may be an input shows as a
# skipped test, with the reason in its name. To find no pair at all is a failed test.
function(add_samples prefix root)
  files_under(names "${root}")
  set(answers "")
  foreach(name IN LISTS names)
    answer_of(answer "${root}/${name}")
    list(APPEND answers "${answer}")
  endforeach()

  set(has_pair FALSE)
  foreach(name IN LISTS names)
    answer_of(answer "${root}/${name}")
    program_of(program "${name}")
    if("${root}/${name}" IN_LIST answers OR name MATCHES "\\.md$")
      continue()
    elseif(NOT program)
      add_skipped_test("${prefix}/${name}" "move it into fugitive/ or dmaze/")
    elseif(NOT answer AND name MATCHES "\\.in$|input[^/]*\\.txt$")
      add_skipped_test("${prefix}/${name}" "no answer file beside it")
    elseif(NOT answer)
      add_skipped_test("${prefix}/${name}" "not in a pair such as NAME.in and NAME.out")
    else()
      string(REGEX REPLACE "\\.in$" "" stem "${name}")
      add_sample_test("${prefix}/${stem}" ${program} "${root}/${name}")
      set(has_pair TRUE)
    endif()
  endforeach()
  if(NOT has_pair)
    add_test("${prefix} (no pair in ${root})" "${CMAKE_COMMAND}" -E false)
  endif()
endfunction()

add_samples(samples "${PROJECT_SOURCE_DIR}/samples")
if(more_samples)
  add_samples(more "${more_samples}")
endif()
