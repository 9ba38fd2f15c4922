#include "fuzz.hpp"

#include "formats/level/level_text.hpp"
#include "sim/step.hpp"

using namespace pcat;

void fuzz(std::string_view text) {
  const formats::LevelText parsed = formats::parseLevelText(text, "fuzz");
  const Level level = formats::buildLevel(parsed);
  const auto write = [&](std::uint64_t) { return formats::writeLevelText(parsed); };
  const auto hash = [](std::string_view written, std::string_view file) {
    return formats::buildLevel(formats::parseLevelText(written, file)).hash();
  };
  requireRoundTrip(level.hash(), write, hash);

  const Tuning tuning = level.ownTuning().tuning();
  World world = startWorld(level, tuning);
  Events events;
  for (Tick tick = 0; tick < 100; ++tick)
    step(world, level, tuning, {.right = true, .jump = tick % 40 < 20, .power = 100}, events);
}
