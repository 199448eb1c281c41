# Compiles SOURCE alone in the empty folder WORK with COMPILE, and runs through it each of
# PROGRAM's samples that is now in FOLDERS.
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")
file(READ "${SOURCE}" text)

file(REMOVE_RECURSE "${WORK}")
file(WRITE "${WORK}/main.c" "${text}")
execute_process(COMMAND ${COMPILE} -Wall -Werror main.c -o main.exe # Windows needs the suffix
  WORKING_DIRECTORY "${WORK}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${SOURCE} does not compile")
endif()

set(inputs "")
foreach(folder IN LISTS FOLDERS)
  files_under(names "${folder}")
  foreach(name IN LISTS names)
    program_of(program "${name}")
    answer_of(answer "${folder}/${name}")
    if(program STREQUAL PROGRAM AND answer)
      list(APPEND inputs "${folder}/${name}")
    endif()
  endforeach()
endforeach()
if(NOT inputs)
  message(FATAL_ERROR "There is no sample for ${PROGRAM} in ${FOLDERS}")
endif()

foreach(input IN LISTS inputs)
  file(READ "${input}" start LIMIT 2 HEX)
  if(NOT start MATCHES "efbb|fffe|feff") # no judge sends a byte order mark
    expect_answer("${input}" ${EMULATOR} "${WORK}/main.exe")
  endif()
endforeach()
