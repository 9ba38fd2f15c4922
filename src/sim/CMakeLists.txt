pcat_layer(sim)
add_library(pcat::sim ALIAS pcat_sim)
set_target_properties(pcat_sim PROPERTIES EXPORT_NAME sim)
target_compile_features(pcat_sim PUBLIC cxx_std_20)

add_custom_command(
  OUTPUT constants.inc
  COMMAND ${CMAKE_COMMAND} -DHEADER=${PROJECT_SOURCE_DIR}/include/pcat/config.hpp
          -DOUTPUT=constants.inc -P ${PROJECT_SOURCE_DIR}/cmake/TuningTable.cmake
  DEPENDS ${PROJECT_SOURCE_DIR}/include/pcat/config.hpp ${PROJECT_SOURCE_DIR}/cmake/TuningTable.cmake
  VERBATIM)
target_sources(pcat_sim PRIVATE constants.inc)
target_include_directories(pcat_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Every tick crosses a dozen files. Compiled as one, they are inlined into each other, with none of
# the cost that link-time optimisation would add to every rebuild after a tweak. The other files
# make a second unit, and the constants a third.
file(GLOB_RECURSE everything *.cpp)
set_source_files_properties(${everything} PROPERTIES UNITY_GROUP sometimes)
set_source_files_properties(step.cpp tick.cpp trial.cpp things.cpp creatures.cpp surroundings.cpp
                            cat/jump.cpp cat/motion.cpp cat/walk.cpp collision/mover.cpp
                            PROPERTIES UNITY_GROUP every_tick)
set_source_files_properties(tuning/constants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
