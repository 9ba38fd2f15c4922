pcat_layer(sim)

add_custom_command(
  OUTPUT constants.inc
  COMMAND ${CMAKE_COMMAND} -DHEADER=${PROJECT_SOURCE_DIR}/include/pcat/config.hpp
          -DOUTPUT=constants.inc -P ${PROJECT_SOURCE_DIR}/cmake/TuningTable.cmake
  DEPENDS ${PROJECT_SOURCE_DIR}/include/pcat/config.hpp ${PROJECT_SOURCE_DIR}/cmake/TuningTable.cmake
  VERBATIM)
target_sources(pcat_sim PRIVATE constants.inc)
target_include_directories(pcat_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
