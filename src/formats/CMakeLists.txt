pcat_layer(formats pcat_sim pcat_assets pcat_text Threads::Threads fmt::fmt)

include(Utf8)
find_package(tomlplusplus REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
# Only some systems package zstd with a file for find_package, and none does so for libb64. That
# of libzip asks for its tools, which are another package.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(B64_INCLUDE_DIR b64/cdecode.h REQUIRED)
find_library(B64_LIBRARY b64 REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
target_include_directories(pcat_formats SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR} ${B64_INCLUDE_DIR}
                                                       ${ZIP_INCLUDE_DIR})
target_link_libraries(
  pcat_formats PRIVATE pcat_utf8 tomlplusplus::tomlplusplus pugixml::pugixml
                       nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB ${ZSTD_LIBRARY} ${B64_LIBRARY}
                       ${ZIP_LIBRARY})
