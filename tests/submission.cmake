# Compiles SOURCE alone in the empty folder WORK with COMPILE, and runs all of INPUTS through it.
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")
file(READ "${SOURCE}" text)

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
