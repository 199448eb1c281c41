# What the tests of samples share: finding the files, pairing them, and comparing an answer.
cmake_policy(VERSION 3.16)

# A pattern that matches only PATH itself, even if that is "[SWEA] 1953".
function(literal_pattern result path)
  string(REGEX REPLACE "[[*?]" "[\\0]" literal "${path}")
  set(${result} "${literal}" PARENT_SCOPE)
endfunction()

# The files now under FOLDER, named from there, less the hidden ones.
function(files_under result folder)
  literal_pattern(literal "${folder}")
  file(GLOB_RECURSE names RELATIVE "${folder}" "${literal}/*")
  list(FILTER names EXCLUDE REGEX "(^|/)\\.")
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# The program that a file such as fugitive/first.in is for, or "".
function(program_of result name)
  set(${result} "" PARENT_SCOPE)
  if(name MATCHES "^(fugitive|dmaze)[^/]*/")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  endif()
endfunction()

# answer_of(RESULT INPUT) names the file that holds INPUT's answer, as judges and tools name it.
# It gives "" if there is none.
function(answer_of result input)
  get_filename_component(folder "${input}" DIRECTORY)
  get_filename_component(name "${input}" NAME)
  string(REGEX REPLACE "\\.in$" ".out" out "${name}")
  string(REGEX REPLACE "\\.in$" ".ans" ans "${name}")
  string(REGEX REPLACE "^(.*)input(.*\\.txt)$" "\\1output\\2" txt "${name}")
  set(${result} "" PARENT_SCOPE)
  foreach(answer IN ITEMS "${txt}" "${ans}" "${out}")
    if(NOT answer STREQUAL name AND EXISTS "${folder}/${answer}")
      set(${result} "${folder}/${answer}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# expect_answer(INPUT COMMAND...) fails, with a diff, unless COMMAND turns INPUT into its answer.
# That may be saved any way a judge's sample is. NO_ROUTE, if set, rewords its "no route" line.
function(expect_answer input)
  answer_of(answer "${input}")
  file(READ "${answer}" expected)
  string(ASCII 239 187 191 byte_order_mark)
  string(REGEX REPLACE "^${byte_order_mark}|\r" "" expected "${expected}")
  string(REGEX REPLACE "[ \t]+\n" "\n" expected "${expected}\n")
  string(REGEX REPLACE "\n+$" "" expected "${expected}")
  string(REGEX REPLACE "(.)$" "\\1\n" expected "${expected}")
  if(NO_ROUTE)
    string(REGEX REPLACE "\n  No [Ss]olution [Pp]ossible" "\n  ${NO_ROUTE}" expected "${expected}")
  endif()

  execute_process(COMMAND ${ARGN} INPUT_FILE "${input}" OUTPUT_VARIABLE found RESULT_VARIABLE code)
  if(code EQUAL 0 AND "${found}" STREQUAL "${expected}")
    return()
  endif()
  file(WRITE "${WORK}/expected" "${expected}")
  file(WRITE "${WORK}/found" "${found}")
  execute_process(COMMAND diff -u expected found WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE diff)
  if(NOT diff MATCHES "^[01]$")
    message("--- expected\n${expected}+++ found\n${found}")
  endif()
  message(FATAL_ERROR "${input}: wrong answer; exit status ${code}")
endfunction()
