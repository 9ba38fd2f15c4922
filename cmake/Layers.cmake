# Compiler settings for the whole project, and the function that declares a layer.

if(MSVC)
  add_compile_options(/W4 /we4062 /utf-8 $<$<BOOL:${PCAT_STRICT}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers -Wold-style-cast -Wnon-virtual-dtor
                      -Werror=switch
                      $<$<BOOL:${PCAT_STRICT}>:-Werror>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(WIN32)
  # Keeps the macros of <windows.h> to the few that are used.
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  add_compile_options($<IF:$<CXX_COMPILER_ID:MSVC>,/bigobj,-Wa$<COMMA>-mbig-obj>)
endif()

if(PCAT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# pcat_compile_by_folder(target sources...) compiles the sources of each folder as one unit. Headers
# are then read once for a folder, which makes a build three times as quick. In return, two files
# of a folder cannot give one name to different things.
function(pcat_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# pcat_layer(name libraries...) makes the library pcat_<name> from every source in this folder.
# It may include only from the layers that it links, directly or through another.
function(pcat_layer name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pcat_${name} STATIC ${sources})
  pcat_compile_by_folder(pcat_${name} ${sources})
  target_include_directories(pcat_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(pcat_${name} PUBLIC ${ARGN})

  set(allowed ${name})
  foreach(library IN LISTS ARGN)
    get_property(below GLOBAL PROPERTY PCAT_LAYERS_IN_${library})
    list(APPEND allowed ${below})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(GLOBAL PROPERTY PCAT_LAYERS_IN_pcat_${name} ${allowed})

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} "-DALLOWED=${allowed}" -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  target_sources(pcat_${name} PRIVATE includes.checked)
endfunction()
