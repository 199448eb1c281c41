# The single files for the judges. Each lists its parts in order, a definition before its uses, and
# the library functions that it never calls.
set(api ../../include/grid)
set(fugitive_files ${api}/compass.h ${api}/buffer.h ${api}/spread.h
  ../grid/compass.c ../grid/buffer.c ../grid/spread.c fugitive.c)
set(fugitive_unused grid_same grid_buffer_free grid_spread_frontier grid_spread_has_reached
  grid_spread_free)
set(fugitive_search grid_spread_advance)
set(dmaze_files ${api}/compass.h ${api}/buffer.h ${api}/maze.h ${api}/route.h
  ../grid/compass.c ../grid/buffer.c ../grid/maze.c ../grid/route.c dmaze.c)
set(dmaze_unused grid_opposite grid_buffer_free grid_maze_free grid_route_move grid_route_free)
set(dmaze_search grid_route_find)

# `cmake --build build --target refresh` copies the results over the committed ones.
add_custom_target(refresh COMMAND "${CMAKE_COMMAND}" -E copy_directory
  "${PROJECT_BINARY_DIR}/submit" "${CMAKE_CURRENT_SOURCE_DIR}/generated" VERBATIM)

function(add_submission program judge title no_route)
  set(output "${PROJECT_BINARY_DIR}/submit/${program}-${judge}.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DFILES=${${program}_files}"
            "-DTITLE=${title}. The search is ${${program}_search}."
            "-DUNUSED=${${program}_unused}" "-DNO_ROUTE=${no_route}" -P join.cmake
    DEPENDS ${${program}_files} join.cmake
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(${program}-${judge} ALL DEPENDS "${output}")
  add_dependencies(refresh ${program}-${judge})
endfunction()

add_submission(fugitive swea "SWEA 1953: the cells of a pipe map within reach" "")
add_submission(dmaze boj "BOJ 6724, Directed mazes" "")
add_submission(dmaze uva "UVa 816, Abbott's Revenge" "No Solution Possible")
