# Finds SFML 3 or 2.5+, and names its parts SFML::Graphics and SFML::Audio either way.

find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(NOT SFML_FOUND)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  add_library(SFML::Graphics ALIAS sfml-graphics)
  add_library(SFML::Audio ALIAS sfml-audio)
endif()
