#pragma once

#include "ui/screens/play.hpp"

namespace pcat::ui {

/// What is written over a level: fish, score, timer, its name, and what the keys do just now.
/// It keeps to `area`, and clear of the cat. Under a menu, only an error in the level's file shows.
/// Returns where a click means "pause".
Rect drawHud(const Painter& painter, const Rect& area, Point cat, const Shell& shell,
             const Play& play, bool onTop);

} // namespace pcat::ui
