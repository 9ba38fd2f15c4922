pcat_layer(audio pcat_sim SFML::Audio Threads::Threads)

if(SFML_VERSION VERSION_LESS 3)
  find_package(OpenAL REQUIRED)
  target_include_directories(pcat_audio SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
  target_link_libraries(pcat_audio PRIVATE ${OPENAL_LIBRARY})
endif()
