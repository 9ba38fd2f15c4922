cmake_minimum_required(VERSION 3.22)
project(pcat VERSION 0.1.0 DESCRIPTION "A platformer about a round cat" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
endif()

option(PCAT_TESTS "Build the tests" ON)
option(PCAT_STRICT "Treat warnings as errors" OFF)
option(PCAT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Layers)
include(Embed)
include(Sfml)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

foreach(layer sim assets text camera formats solver playtester game view audio ui cli)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

if(PCAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(Install)
