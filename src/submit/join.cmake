# Joins FILES, in order, into the one C file OUTPUT, under the comment TITLE. The functions named in
# UNUSED are left out, and NO_ROUTE, if set, replaces BOJ's wording.
#
# This is no C parser. It relies on how our sources are laid out: a blank line between definitions,
# only /* */ comments, and conditional lines only for include guards and extern "C". The tests
# compile and run each result.
cmake_policy(VERSION 3.16)
set(comment "/\\*([^*]|\\*+[^*/])*\\*+/")
set(body "")
set(includes "")
foreach(file IN LISTS FILES)
  file(READ "${file}" text)
  string(REGEX MATCHALL "#include <[^>]*>" found "${text}")
  list(APPEND includes ${found})
  set(text "\n${text}")
  if(file MATCHES "include/")
    # A public header gives only its types. The contracts are for the library's users.
    string(REGEX REPLACE "\n *${comment}|#ifdef __cplusplus\n[^\n]*\n#endif" "" text "${text}")
    string(REGEX REPLACE "\n[a-z][a-z_ ]+[ *][a-z_]+\\([^;{]*\\);" "" text "${text}")
  endif()
  string(REGEX REPLACE "\n#(include|ifndef[^\n]*\n#define|endif)[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n *assert\\([^;]*;" "" text "${text}") # off in our own build too
  string(APPEND body "\n${text}")
endforeach()

foreach(function IN LISTS UNUSED)
  string(REGEX REPLACE "\n[a-z][a-z_ ]+[ *]${function}\\([^\n]*\n( [^\n]*\n)*}\n" "" body "${body}")
endforeach()
if(NO_ROUTE)
  string(REPLACE "No solution possible" "${NO_ROUTE}" body "${body}")
endif()

# Tabs keep the file small.
string(REGEX REPLACE " +\\\\\n" " \\\\\n" body "${body}")
string(REGEX REPLACE "([;,]) +/\\*" "\\1 /*" body "${body}")
string(REPLACE "    " "\t" body "${body}")
string(REGEX REPLACE "\n\n+" "\n\n" body "${body}")

list(REMOVE_DUPLICATES includes)
list(REMOVE_ITEM includes "#include <assert.h>" "#include <stddef.h>") # the second comes with stdio.h
list(SORT includes)
list(JOIN includes "\n" head)
file(WRITE "${OUTPUT}" "/* ${TITLE}\n * From the grid project; MIT licence. */\n${head}${body}")
