# Runs PROGRAM on the sample INPUT. A sample in UVa's wording is answered in UVa's wording.
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")
read_answer(answer "${INPUT}")
if(answer MATCHES "\n  No Solution Possible")
  list(APPEND PROGRAM --judge uva)
endif()
expect_answer("${INPUT}" ${EMULATOR} ${PROGRAM})
