cmake_minimum_required(VERSION 3.22)
project(pcat VERSION 0.2.0 DESCRIPTION "A platformer about a round cat" LANGUAGES CXX)

# As a part of another project, pcat gives only its simulation, and changes nothing in that project.
option(PCAT_GAME "Build the game, and not only the simulation" ${PROJECT_IS_TOP_LEVEL})
option(PCAT_TESTS "Build the tests, if the game is built" ${PROJECT_IS_TOP_LEVEL})
option(PCAT_INSTALL "Have `cmake --install` install pcat" ${PROJECT_IS_TOP_LEVEL})
option(PCAT_STRICT "Treat warnings as errors" OFF)
option(PCAT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
  endif()
endif()

list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Layers)

add_subdirectory(src/sim)
if(NOT PCAT_GAME)
  if(PCAT_INSTALL)
    include(InstallLibrary)
  endif()
  return()
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  message(FATAL_ERROR "On Windows the game needs GCC 12.3 or later. "
                      "An older one garbles every file name that is not ASCII.")
endif()

include(Embed)
include(Sfml)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

foreach(layer assets text camera formats solver game playtester editor view audio ui cli)
  add_subdirectory(src/${layer})
endforeach()

if(PCAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PCAT_INSTALL)
  include(Install)
endif()
