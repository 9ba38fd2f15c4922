#pragma once

#include "sim/level.hpp"
#include "view/canvas/canvas.hpp"

// The story has no words. It is told in short scenes, each a function of time alone.

namespace pcat::view {

/// One scene leads into each world, in their order, and one ends the game.
enum class Chapter : std::uint8_t {
  shutOut,
  overTheFence,
  offTheRoof,
  upTheBank,
  throughTheWindow,
  fallingAsleep,
  floatingAway,
  waking,
};

static_assert(static_cast<std::size_t>(Chapter::waking) == kThemes.size());

constexpr Chapter chapterBefore(Theme world) { return static_cast<Chapter>(world); }

double secondsOf(Chapter chapter);

/// A moment that shows what the scene is about, for those who have asked for less motion.
double stillOf(Chapter chapter);

/// Covers the canvas. `coat` is an index in `kCoats`.
void drawChapter(Canvas& canvas, Chapter chapter, double seconds, int coat);

} // namespace pcat::view
