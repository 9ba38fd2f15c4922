pcat_layer(formats pcat_sim fmt::fmt)

find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(pcat_formats PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml
                                           nlohmann_json::nlohmann_json ZLIB::ZLIB)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/levels/*
                                           ${PROJECT_SOURCE_DIR}/assets/sounds/*)
pcat_embed(pcat_formats assets ${assets})
