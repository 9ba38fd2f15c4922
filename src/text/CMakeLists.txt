pcat_layer(text pcat_assets)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
pcat_embed(pcat_text translations ${translations})

if(APPLE)
  target_link_libraries(pcat_text PRIVATE "-framework CoreFoundation")
endif()
