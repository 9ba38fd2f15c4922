pcat_layer(ui pcat_text pcat_game pcat_editor pcat_view pcat_audio SFML::Graphics)

include(Utf8)
target_link_libraries(pcat_ui PRIVATE pcat_utf8)

include(Precompile)
pcat_precompile(pcat_ui <chrono> <deque> <filesystem> <map> <thread> <fmt/core.h>)

pcat_embed(pcat_ui icon ${PROJECT_SOURCE_DIR}/assets/desktop/pcat.png)

set(OpenGL_GL_PREFERENCE LEGACY) # The same library that SFML itself loads.
find_package(OpenGL REQUIRED)
target_link_libraries(pcat_ui PRIVATE OpenGL::GL)
target_compile_definitions(pcat_ui PRIVATE GL_SILENCE_DEPRECATION)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED sdl2>=2.0.14)
# Only the library itself: on Windows its other flags would put SDL's `main` in place of ours.
find_library(PCAT_SDL2_LIBRARY SDL2 HINTS ${SDL2_LIBRARY_DIRS} REQUIRED)
add_library(pcat_sdl INTERFACE)
target_include_directories(pcat_sdl SYSTEM INTERFACE ${SDL2_INCLUDE_DIRS})
target_link_libraries(pcat_sdl INTERFACE ${PCAT_SDL2_LIBRARY})
target_link_libraries(pcat_ui PRIVATE pcat_sdl)

if(UNIX AND NOT APPLE)
  pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 xext xrandr xkbcommon)
  target_link_libraries(pcat_ui PRIVATE PkgConfig::XLIB)
  target_compile_definitions(pcat_ui PRIVATE PCAT_X11)
endif()
