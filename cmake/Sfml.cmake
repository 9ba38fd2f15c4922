# Finds SFML 3 or 2.5+, and names its parts SFML::Graphics and SFML::Audio either way.

set(sfml_asked_for ${SFML_DIR}) # The first search forgets it if it holds SFML 2.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(NOT SFML_FOUND)
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio HINTS ${sfml_asked_for})
  add_library(SFML::Graphics ALIAS sfml-graphics)
  add_library(SFML::Audio ALIAS sfml-audio)
endif()
