add_library(grid STATIC buffer.c compass.c maze.c nearby.c route.c spread.c)
add_library(grid::grid ALIAS grid)
set_target_properties(grid PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
target_include_directories(grid PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
