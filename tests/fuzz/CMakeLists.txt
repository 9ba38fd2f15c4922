# A libFuzzer program for each source here. tests/fuzz/run builds and runs them.

option(PCAT_FUZZ "Build the fuzzers (needs Clang)" OFF)
if(NOT PCAT_FUZZ)
  return()
endif()

foreach(layer sim text formats game audio)
  target_compile_options(pcat_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE pcat_game pcat_audio)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
