# Compiler settings for the whole project, and the function that declares a layer.

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${PCAT_STRICT}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers -Wold-style-cast -Wnon-virtual-dtor
                      $<$<BOOL:${PCAT_STRICT}>:-Werror>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(PCAT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# pcat_layer(name libraries...) makes the library pcat_<name> from every source in this folder.
function(pcat_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(pcat_${name} STATIC ${sources})
  target_include_directories(pcat_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(pcat_${name} PUBLIC ${ARGN})
endfunction()
