# What the text of the submission file SOURCE must be like. COMMITTED is its copy in the sources.
file(READ "${SOURCE}" text)
string(REPLACE "\n" "\r\n" as_sent "${text}") # by a browser's form
string(LENGTH "${as_sent}" size)
if(size GREATER 10000 OR text MATCHES "[^\t\n -~]" OR NOT text MATCHES "^/\\* (SWEA|BOJ|UVa) [0-9]+")
  message(FATAL_ERROR "${SOURCE} must name its problem and be at most 10000 bytes of ASCII with CRLF")
endif()
if(NOT text MATCHES "/\\* Breadth-first search" OR NOT text MATCHES "}\n\nint main[^\n]*\n\t")
  message(FATAL_ERROR "${SOURCE} has lost its comments, blank lines or indentation")
endif()

set(risky "fopen|freopen|fread|fwrite|system|asm|#pragma")
if(SOURCE MATCHES "swea\\.c$")
  string(APPEND risky "|[^A-Za-z_](read|write|open)[^A-Za-z_]")
endif()
if(text MATCHES "${risky}")
  message(FATAL_ERROR "${SOURCE} holds \"${CMAKE_MATCH_0}\", which a judge may refuse")
endif()

# A definition starts in the first column, and a call does not.
string(REGEX MATCHALL "\n[a-z][a-z_ ]+[ *][a-z_]+\\(" definitions "${text}")
foreach(definition IN LISTS definitions)
  string(REGEX MATCH "[a-z_]+\\($" name "${definition}")
  string(REPLACE "(" "" name "${name}")
  if(NOT name STREQUAL "main" AND NOT text MATCHES "\n\t([^\n]*[^a-z_\n])?${name}\\(")
    message(FATAL_ERROR "${SOURCE} never calls ${name}; list it in src/submit/CMakeLists.txt")
  endif()
endforeach()

file(READ "${COMMITTED}" committed)
if(NOT text STREQUAL committed)
  message(FATAL_ERROR "${COMMITTED} is stale. Run: cmake --build build --target refresh")
endif()
