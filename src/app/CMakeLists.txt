pcat_layer(app pcat_view pcat_audio)

include(Precompile)
pcat_precompile(pcat_app <chrono> <deque> <filesystem> <map> <thread> <fmt/core.h>)

find_package(CLI11 REQUIRED)
target_link_libraries(pcat_app PRIVATE CLI11::CLI11)
target_compile_definitions(pcat_app PRIVATE PCAT_VERSION="${PROJECT_VERSION}")
pcat_embed(pcat_app icon ${PROJECT_SOURCE_DIR}/assets/desktop/pcat.png)

# CLI11 runs once, on a few words, and is slow to compile optimised.
set_source_files_properties(commands/command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_executable(pcat main.cpp)
target_link_libraries(pcat PRIVATE pcat_app)

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(pcat_app PRIVATE X11::X11)
  set_source_files_properties(display.cpp PROPERTIES COMPILE_DEFINITIONS PCAT_X11)
endif()
