pcat_layer(formats pcat_sim pcat_assets fmt::fmt)

find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
# Only some systems package zstd with a file for find_package.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_include_directories(pcat_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(pcat_formats PRIVATE tomlplusplus::tomlplusplus pugixml::pugixml
                                           nlohmann_json::nlohmann_json ZLIB::ZLIB ${ZSTD_LIBRARY})
