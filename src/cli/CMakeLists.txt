pcat_layer(cli pcat_ui pcat_playtester)

include(Precompile)
pcat_precompile(pcat_cli <filesystem> <map> <fmt/core.h>)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
target_link_libraries(pcat_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

# CLI11 runs once, on a few words, and is slow to compile optimised.
set_source_files_properties(command.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS PCAT_VERSION="${PROJECT_VERSION}"
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_executable(pcat main.cpp)
target_link_libraries(pcat PRIVATE pcat_cli)

if(WIN32)
  enable_language(RC)
  target_sources(pcat PRIVATE ${PROJECT_SOURCE_DIR}/assets/desktop/pcat.rc)
  target_include_directories(pcat PRIVATE ${PROJECT_SOURCE_DIR}/assets/desktop)
  target_link_options(pcat PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endif()
