# The single files for the judges. Each lists its parts in order, a definition before its uses.
set(common
  ../../include/grid/compass.h ../../include/grid/buffer.h ../grid/buffer.c
  ../judge/reader.h ../judge/reader.c ../judge/writer.h ../judge/writer.c stdin.h)
set(fugitive ${common}
  ../../include/grid/spread.h ../grid/compass.c ../grid/spread.c
  ../fugitive/format.h ../fugitive/format.c fugitive.c)
set(dmaze ${common}
  ../../include/grid/maze.h ../../include/grid/route.h
  ../grid/compass.c ../grid/tiles.h ../grid/maze.c ../grid/route.c
  ../dmaze/format.h ../dmaze/format.c dmaze.c)

function(add_submission name title files define)
  set(output "${PROJECT_BINARY_DIR}/submit/${name}.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DTITLE=${title}" "-DFILES=${files}"
            "-DDEFINE=${define}" -P join.cmake
    DEPENDS ${files} join.cmake
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(${name} ALL DEPENDS "${output}")
endfunction()

add_submission(fugitive-swea "SWEA 1953: cells of a pipe map within reach" "${fugitive}" "")
add_submission(dmaze-boj "BOJ 6724: a maze of signs" "${dmaze}" "SUBMIT_NO_ROUTE DMAZE_BOJ_NO_ROUTE")
add_submission(dmaze-uva "UVa 816: a maze of signs" "${dmaze}" "SUBMIT_NO_ROUTE DMAZE_UVA_NO_ROUTE")
