#pragma once

#include "sim/world.hpp"

#include <string>
#include <string_view>

namespace pcat::formats {

constexpr std::string_view kTraceHeader = "tick,x,y,vx,vy,grounded,state,form,fish,deaths,score\n";

/// Adds the line of CSV for one tick. Lengths and speeds have six decimals.
void appendTraceRow(std::string& trace, const World& world);

} // namespace pcat::formats
