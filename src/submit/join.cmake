# Joins FILES, in order, into the one C file OUTPUT, headed by TITLE and an optional DEFINE.
#
# This is no C parser. It relies on how our sources are written: only /* */ comments, none inside
# a string, and conditional lines only for include guards and extern "C". The tests compile and run
# each result. Names and line breaks stay as they are.
set(body "")
set(includes "")
foreach(file IN LISTS FILES)
  file(READ "${file}" text)
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "\n${text}")
  string(REGEX REPLACE "#ifdef __cplusplus\n[^\n]*\n#endif" "" text "${text}")
  string(REGEX MATCHALL "#include <[^>]*>" found "${text}")
  list(APPEND includes ${found})
  string(REGEX REPLACE "\n#(include|ifndef|endif|define [A-Z_]+_H\n)[^\n]*" "" text "${text}")
  # Each function is defined before its first use, so prototypes can go.
  string(REGEX REPLACE "\n[a-z][a-z_ ]+[ *][a-z_]+\\([^;{]*\\);" "" text "${text}")
  # As in our own release build, assertions are off.
  string(REGEX REPLACE "\n *assert\\([^;]*;" "" text "${text}")
  string(APPEND body "${text}")
endforeach()

list(REMOVE_DUPLICATES includes)
list(REMOVE_ITEM includes "#include <assert.h>")
list(SORT includes)
if(DEFINE)
  list(APPEND includes "#define ${DEFINE}")
endif()
list(JOIN includes "\n" head)
string(REGEX REPLACE " +\\\\\n" " \\\\\n" body "${body}")
string(REGEX REPLACE " *\n[ \n]*" "\n" body "${body}")
file(WRITE "${OUTPUT}" "/* ${TITLE}. Joined from the grid project's sources; MIT licence. */\n${head}${body}")
