cmake_minimum_required(VERSION 3.16...3.25)
project(grid VERSION 1.5.0 LANGUAGES C
  DESCRIPTION "Solvers for SWEA 1953 and UVa 816, and their grid searches")

include(GNUInstallDirs)
add_subdirectory(src/grid)

# Inside another project, the library is all there is.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
if(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND NOT CMAKE_DEFAULT_BUILD_TYPE
   AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
include(CheckIPOSupported)
check_ipo_supported(RESULT GRID_CAN_INLINE_ACROSS_FILES)

add_subdirectory(src)
include(src/install.cmake)
enable_testing()
add_subdirectory(tests)
