#include "course.hpp"
#include "sim/step.hpp"
#include "sim/tuning/tuning_sheet.hpp"

namespace bench {
namespace {

pcat::Level hills(int columns, int objects) {
  const std::vector<float> heights = heightsOf(columns);
  std::vector<std::string> rows(kRows, std::string(columns, '.'));
  for (int column = 0; column < columns; ++column) {
    const int top =
        kRows - static_cast<int>(std::max(heights[column], heights[column + 1]) + 15) / 16;
    for (int row = top; row < kRows; ++row)
      rows[row][column] = row == top ? kHills[column % kHills.size()] : '#';
    if (column < objects) // High enough to be near the cat, and out of its way.
      rows[0][column] = "*1=*W2"[column % 6];
  }
  rows[kRows - 3][2] = '@';
  return pcat::Level{rows};
}

} // namespace

Runner pcatRunner(int columns, int objects, int lap) {
  const pcat::Level level = hills(columns, objects);
  const pcat::Tuning tuning = pcat::TuningSheet{}.tuning();
  return [level, tuning, world = startWorld(level, tuning),
          pilot = Pilot{lap > 0 ? lap : columns}](int ticks) mutable {
    pcat::Fixed covered = 0;
    pcat::Events events;
    for (int tick = 0; tick < ticks; ++tick) {
      const pcat::Fixed x = world.cat.position.x;
      const bool jump = pilot.advance(static_cast<int>(x / pcat::kPixel));
      step(world, level, tuning,
           {.left = pilot.direction<0, .right = pilot.direction> 0, .jump = jump}, events);
      covered += pcat::magnitude(world.cat.position.x - x);
    }
    return pcat::toPixels(covered);
  };
}

} // namespace bench
