# Somebody else's project, which tests/program/install.sh builds.
cmake_minimum_required(VERSION 3.16)
project(user C CXX)
set(flags_before "${CMAKE_BUILD_TYPE}|${CMAKE_C_FLAGS}|${CMAKE_C_STANDARD}")

if(WAY STREQUAL "package")
  find_package(grid ${VERSION} EXACT REQUIRED)
elseif(WAY STREQUAL "subdirectory")
  add_subdirectory("${SOURCE}" grid)
else()
  include(FetchContent)
  FetchContent_Declare(grid GIT_REPOSITORY "${SOURCE}" GIT_TAG "${TAG}")
  FetchContent_MakeAvailable(grid)
endif()

get_target_property(options grid::grid INTERFACE_COMPILE_OPTIONS)
if(options OR TARGET fugitive OR TARGET common OR DEFINED GRID_ALL_TESTS
   OR NOT flags_before STREQUAL "${CMAKE_BUILD_TYPE}|${CMAKE_C_FLAGS}|${CMAKE_C_STANDARD}")
  message(FATAL_ERROR "more than the library came along")
endif()

foreach(example spread route)
  foreach(language c cpp)
    add_executable(${example}_${language} ${example}.${language})
    target_link_libraries(${example}_${language} PRIVATE grid::grid)
  endforeach()
endforeach()
