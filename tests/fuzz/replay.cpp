#include "fuzz.hpp"

#include "formats/replay/replay.hpp"

using namespace pcat::formats;

void fuzz(std::string_view text) {
  Replay replay = parseReplay(text, "fuzz");
  require(lengthOf(replay.script) <= kMaxScriptTicks);
  // None of these is meant to be written as it was read.
  replay.level.clear();
  replay.terrain.clear();
  replay.unknownConstants.clear();
  requireRoundTrip(replay, writeReplay, parseReplay);
}
