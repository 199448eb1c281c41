# Runs PROGRAM on the sample INPUT. A sample in UVa's wording is answered in UVa's wording.
include("${CMAKE_CURRENT_LIST_DIR}/answer.cmake")
answer_of(answer "${INPUT}")
file(STRINGS "${answer}" uva_lines REGEX "^  No Solution Possible")
if(uva_lines)
  list(APPEND PROGRAM --judge uva)
endif()
expect_answer("${INPUT}" ${EMULATOR} ${PROGRAM})
