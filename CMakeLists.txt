cmake_minimum_required(VERSION 3.16...3.25)
project(grid VERSION 1.0.0 LANGUAGES C)

add_library(grid STATIC
  src/grid/buffer.c src/grid/compass.c src/grid/free.c
  src/grid/maze.c src/grid/route.c src/grid/spread.c)
target_include_directories(grid PUBLIC include)
add_subdirectory(src/submit)
