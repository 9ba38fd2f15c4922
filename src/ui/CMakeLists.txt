pcat_layer(ui pcat_text pcat_game pcat_editor pcat_view pcat_audio)

include(Utf8)
target_link_libraries(pcat_ui PRIVATE pcat_utf8)

include(Precompile)
pcat_precompile(pcat_ui <chrono> <deque> <filesystem> <map> <thread> <fmt/core.h>)

pcat_embed(pcat_ui icon ${PROJECT_SOURCE_DIR}/assets/desktop/pcat.png)

if(UNIX AND NOT APPLE)
  find_package(X11 REQUIRED)
  target_link_libraries(pcat_ui PRIVATE X11::X11)
  set_source_files_properties(display.cpp PROPERTIES COMPILE_DEFINITIONS PCAT_X11)
endif()
