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

# The UTF-8 for one character of UTF-16, which is given as hex digits.
function(utf8_of result character)
  math(EXPR code "0x${character}")
  if(code GREATER 65535) # a surrogate pair
    math(EXPR code "0x10000 + ((${code} >> 16 & 0x3FF) << 10) + (${code} & 0x3FF)")
    set(parts "0xF0 | ${code} >> 18" "0x80 | ${code} >> 12 & 63" "0x80 | ${code} >> 6 & 63" "0x80 | ${code} & 63")
  elseif(code GREATER 2047)
    set(parts "0xE0 | ${code} >> 12" "0x80 | ${code} >> 6 & 63" "0x80 | ${code} & 63")
  elseif(code GREATER 127)
    set(parts "0xC0 | ${code} >> 6" "0x80 | ${code} & 63")
  else()
    set(parts "${code}")
  endif()
  set(bytes "")
  foreach(part IN LISTS parts)
    math(EXPR byte "${part}")
    list(APPEND bytes ${byte})
  endforeach()
  string(ASCII ${bytes} text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The same for a whole text with a byte order mark. CMake's own reading of UTF-16 keeps only ASCII.
function(from_utf16 result hex)
  if(hex MATCHES "^fffe")
    string(REGEX REPLACE "(..)(..)" "\\2\\1" hex "${hex}")
  endif()
  set(one_character "d[89ab]..d[c-f]..|....")
  string(REGEX MATCHALL "${one_character}" characters "${hex}")
  list(REMOVE_DUPLICATES characters)
  string(ASCII 1 mark) # stands before each character that is still in hex
  string(REGEX REPLACE "${one_character}" "${mark}\\0" text "${hex}")
  foreach(character IN LISTS characters)
    utf8_of(letter ${character})
    string(REPLACE "${mark}${character}" "${letter}" text "${text}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Changes the variable NAME as the programs change their input: U+00A0 and U+3000 become spaces,
# and U+200B, U+FEFF and Ctrl-Z are dropped.
function(remove_invisible name)
  string(ASCII 194 160 124 227 128 128 spaces) # 124 is |
  string(ASCII 226 128 139 124 239 187 191 124 26 dropped)
  string(REGEX REPLACE "${spaces}" " " text "${${name}}")
  string(REGEX REPLACE "${dropped}" "" text "${text}")
  set(${name} "${text}" PARENT_SCOPE)
endfunction()

# The text of INPUT's answer, in UTF-8 and with LF line ends, however it was saved.
function(read_answer result input)
  answer_of(answer "${input}")
  file(READ "${answer}" hex HEX)
  if(hex MATCHES "^(fffe|feff)")
    from_utf16(text "${hex}")
  else()
    file(READ "${answer}" text)
  endif()
  string(REGEX REPLACE "\r\n?" "\n" text "${text}")
  remove_invisible(text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# expect_answer(INPUT COMMAND...) fails, with a diff, unless COMMAND turns INPUT into its answer.
# NO_ROUTE, if set, rewords that answer's "no route" line.
function(expect_answer input)
  read_answer(expected "${input}")
  string(REGEX REPLACE "[ \t]+\n" "\n" expected "${expected}\n")
  string(REGEX REPLACE "\n+$" "" expected "${expected}")
  string(REGEX REPLACE "(.)$" "\\1\n" expected "${expected}")
  if(NO_ROUTE)
    string(REGEX REPLACE "\n  No [Ss]olution [Pp]ossible" "\n  ${NO_ROUTE}" expected "${expected}")
  endif()

  execute_process(COMMAND ${ARGN} INPUT_FILE "${input}" OUTPUT_VARIABLE found RESULT_VARIABLE code)
  remove_invisible(found) # a name in GBK may hold the same bytes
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
