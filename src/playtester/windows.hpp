#pragma once

#include "playtester/route.hpp"

#include <optional>

namespace pcat::playtester {

/// A change of input that works for a whole second needs no timing.
constexpr int kWideOpen = kTicksPerSecond;

/// A press or release, and at how many ticks in a row it works.
struct Window {
  int cue = 0;
  int ticks = 0;
  CellPos place{};
  Input before;
  Input after;
};

/// The change on `route` with the narrowest window, unless none needs timing. A change works at a
/// tick if the player can get on from there, with all later changes free to make up for it.
std::optional<Window> tightestWindow(Game& game, const Route& route);

} // namespace pcat::playtester
