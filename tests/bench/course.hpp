#pragma once

// The one job that every engine gets: run to and fro over hills, jumping once a second.

#include <functional>
#include <string_view>
#include <vector>

namespace bench {

constexpr int kRows = 12;
constexpr float kGravity = 1300;
constexpr float kRunSpeed = 144;
constexpr float kJumpSpeed = 375;
constexpr float kTick = 1.0F / 120;

/// The surface, as level glyphs. It repeats.
constexpr std::string_view kHills = "####ab##/##\\#cd#/\\##";

/// The surface's height in px at each column's left edge, and at the last one's right edge.
inline std::vector<float> heightsOf(int columns) {
  std::vector<float> heights{32};
  for (int column = 0; column < columns; ++column) {
    const std::size_t shape = std::string_view{"\\cd#ab/"}.find(kHills[column % kHills.size()]);
    heights.push_back(heights.back() + std::vector<float>{-16, -8, -8, 0, 8, 8, 16}[shape]);
  }
  return heights;
}

/// Turns round near each end of the course, and says when to jump.
struct Pilot {
  int columns;
  int direction = 1;
  int tick = 0;

  /// Takes the runner's x in px. Says whether jump is held.
  bool advance(int x) {
    direction = x < 48 ? 1 : x > columns * 16 - 48 ? -1 : direction;
    tick = tick == 119 ? 0 : tick + 1;
    return tick < 30;
  }
};

/// Plays so many ticks, and gives the px that the runner covered.
using Runner = std::function<double(int ticks)>;

/// `objects` are spread along the course: fish, drops, lifts and creatures, one in each column.
Runner pcatRunner(int columns, int objects = 0, int lap = 0);
Runner chipmunkRunner(int columns);
Runner box2dRunner(int columns);

} // namespace bench
