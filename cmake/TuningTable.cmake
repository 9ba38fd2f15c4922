# Run as a script: turns the constants and comments of HEADER (config.hpp) into OUTPUT, which
# holds a range check and a table row for each. The values themselves are left to the compiler.

file(READ ${HEADER} text)
string(REPLACE ";" "\\;" text "${text}") # CMake would take semicolons for list separators.
string(REPLACE "\r" "" text "${text}")
string(REPLACE "\n" ";" lines "${text}")

foreach(line IN LISTS lines)
  if(line MATCHES "^// ---- (.+)")
    set(section "${CMAKE_MATCH_1}")
  elseif(line MATCHES "^// (.+)")
    set(meaning "${CMAKE_MATCH_1}")
  elseif(line MATCHES "^ *constexpr double ([a-z_]+) *=.*// ([^ ,]+), ([0-9.]+) to ([0-9.]+)")
    set(name ${CMAKE_MATCH_1})
    set(unit ${CMAKE_MATCH_2})
    set(min ${CMAKE_MATCH_3})
    set(max ${CMAKE_MATCH_4})
    string(APPEND checks "static_assert(config::${name} >= ${min} && config::${name} <= ${max},\n"
                         "  \"config.hpp: ${name} must be from ${min} to ${max}\");\n")
    string(APPEND checks "static_assert(scaleOf(\"${unit}\") != 0, \"config.hpp: the unit of ${name} \"\n"
                         "  \"must be px, px/s, px/s², s, ratio, count or policy\");\n")
    string(APPEND rows "  {\"${name}\", config::${name}, \"${unit}\", ${min}, ${max},\n"
                       "   R\"(${meaning})\", \"${section}\", &Tuning::${name}},\n")
  elseif(line MATCHES "^ *constexpr")
    message(FATAL_ERROR "config.hpp: write each constant as\n"
                        "  constexpr double name = 1; // unit, 0 to 9\nand not as\n  ${line}")
  endif()
endforeach()

file(WRITE ${OUTPUT} "${checks}constexpr Constant kConstants[] = {\n${rows}};\n")
