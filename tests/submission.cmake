# Compiles SOURCE alone in the empty folder WORK with COMPILE, and runs all of INPUTS through it.
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")
file(READ "${SOURCE}" text)
string(LENGTH "${text}" size)
if(size GREATER 16384 OR text MATCHES "[^\n -~]" OR NOT text MATCHES "^/\\* (SWEA|BOJ|UVa) [0-9]+")
  message(FATAL_ERROR "${SOURCE} must name its problem and be at most 16384 bytes of ASCII")
endif()
if(text MATCHES "fopen|freopen|fread|fwrite|system|asm|#pragma")
  message(FATAL_ERROR "${SOURCE} holds \"${CMAKE_MATCH_0}\", which a judge may refuse")
endif()

file(REMOVE_RECURSE "${WORK}")
file(WRITE "${WORK}/main.c" "${text}")
execute_process(COMMAND ${COMPILE} -Wall -Werror main.c -o main.exe # Windows needs the suffix
  WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${SOURCE} does not compile")
endif()

foreach(input IN LISTS INPUTS)
  file(READ "${input}" start LIMIT 2 HEX)
  if(NOT start MATCHES "efbb|fffe|feff") # no judge sends a byte order mark
    expect_answer("${input}" ${EMULATOR} "${WORK}/main.exe")
  endif()
endforeach()
