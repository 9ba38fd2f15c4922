# One program for each folder of tests: build/test_sim, build/test_formats and so on.

find_package(Catch2 REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(pcat_test_support STATIC ${support})
pcat_compile_by_folder(pcat_test_support ${support})
# These two need Catch2, which the soak does without.
set_source_files_properties(support/main.cpp support/scene.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(pcat_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pcat_test_support PUBLIC pcat_formats Catch2::Catch2)

# Tests are compiled without optimisation, which halves the wait. What they test is optimised.
function(pcat_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  add_executable(test_${layer} ${sources})
  pcat_compile_by_folder(test_${layer} ${sources})
  target_link_libraries(test_${layer} PRIVATE pcat_test_support ${ARGN})
  target_compile_definitions(test_${layer} PRIVATE PCAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(test_${layer} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  add_test(NAME ${layer} COMMAND $<TARGET_FILE:test_${layer}>)
  set_tests_properties(${layer} PROPERTIES TIMEOUT 1200) # Only so that a hang ends.
endfunction()

pcat_tests(sim)
pcat_tests(formats)
pcat_tests(solver pcat_solver)
pcat_tests(playtester pcat_playtester)
pcat_tests(campaign pcat_playtester)
pcat_tests(game pcat_game pcat_camera)
pcat_tests(editor pcat_editor)
pcat_tests(view pcat_view pcat_game)
pcat_tests(audio pcat_audio)
pcat_tests(app pcat_cli pcat_sdl)

# The longest start first.
set_tests_properties(campaign app PROPERTIES COST 100)

# Xlib has names that clash with ours.
set_source_files_properties(app/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The tests of the app also run the real program.
add_dependencies(test_app pcat)
target_compile_definitions(test_app PRIVATE PCAT_PROGRAM="$<TARGET_FILE:pcat>")

add_executable(soak EXCLUDE_FROM_ALL stress/soak.cpp)
target_link_libraries(soak PRIVATE pcat_test_support Threads::Threads)
add_subdirectory(bench)
add_subdirectory(fuzz)
