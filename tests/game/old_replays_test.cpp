// The replays in the fixtures stand for those that players have kept. Each folder's ticks.txt has a
// digest of every tick of each, as the pcat that recorded it played it.

#include "game/open/open_run.hpp"
#include "helpers.hpp"
#include "sim/hasher.hpp"

#include <fmt/core.h>

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;
namespace fs = std::filesystem;

namespace {

/// Plays a replay as `pcat sim FILE` does, and gives its line of ticks.txt.
std::string digestOf(const fs::path& folder, const std::string& file) {
  constexpr Tick kTicksPerDigest = 1200;
  const formats::Replay replay = loadReplay("", (folder / file).string(), {}).replay;
  CHECK(replay.levelHash == replay.versions.front().level->hash());
  Simulation simulation = startOf(replay);
  Playback playback{replay};
  Hasher everyTick;
  std::string digests;
  const auto addDigest = [&] { digests += fmt::format(" {:08x}", everyTick.value() & 0xffffffff); };
  for (Events events; playback.playTick(simulation, events);) {
    everyTick.add(hashOf(simulation.world()));
    if (simulation.ticks() % kTicksPerDigest == 0)
      addDigest();
  }
  addDigest();
  return fmt::format("{} {}{}", file, simulation.ticks(), digests);
}

} // namespace

TEST_CASE("every old replay and ghost plays as it did, on every tick", "[released]") {
  INFO("An old replay no longer plays as it did. Put the change of rule behind a constant in "
       "config.hpp, and give that a row in assets/history/constants.txt whose `before` value plays "
       "the old way. See docs/replays.md.");
  const fs::path fixtures = PCAT_SOURCE_DIR "/tests/game/fixtures";
  for (const fs::path& folder : {fixtures / "first-release", fixtures / "format-2"}) {
    const std::vector<std::string> lines = tableLines(folder / "ticks.txt");
    CHECK_FALSE(lines.empty());
    for (const std::string& line : lines)
      CHECK(digestOf(folder, line.substr(0, line.find(' '))) == line);
  }
}
