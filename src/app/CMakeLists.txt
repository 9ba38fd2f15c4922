pcat_layer(app pcat_view pcat_audio)

find_package(CLI11 REQUIRED)
target_link_libraries(pcat_app PRIVATE CLI11::CLI11)
target_compile_definitions(pcat_app PRIVATE PCAT_VERSION="${PROJECT_VERSION}")

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
  add_executable(pcat main.cpp)
  target_link_libraries(pcat PRIVATE pcat_app)
endif()
