# pcat_precompile(target headers...) reads the standard library's larger headers, and those given,
# once for the whole target. That shortens the first build. A compiler cache does more, and cannot
# keep what is compiled this way, so it is left out when there is one.

function(pcat_precompile target)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <cmath> <functional> <memory>
                              <optional> <span> <stdexcept> <string> <vector> ${ARGN})
    # With <string> precompiled, GCC 12 sees overruns that are not there in sums of strings.
    target_compile_options(${target} PRIVATE
                           $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-stringop-overflow>)
  endif()
endfunction()
