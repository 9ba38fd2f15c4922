#pragma once

#include "game/run/session.hpp"
#include "sim/playback.hpp"
#include "support/scene.hpp"

#include <filesystem>
#include <fstream>

namespace pcat::test {

inline game::SharedLevel shared(std::string_view picture) {
  return std::make_shared<Level>(levelOf(picture));
}

inline void advance(game::Run& run, Input input, int ticks = 1) {
  Events events;
  for (; ticks > 0; --ticks)
    run.advance(input, events);
}

inline void tick(game::Session& session, const game::Buttons& buttons, int ticks = 1) {
  Events events;
  for (; ticks > 0; --ticks)
    session.tick(buttons, std::nullopt, events);
}

inline game::Buttons holding(game::Action action) { return game::Buttons{}.hold(action); }
inline game::Buttons pressing(game::Action action) { return game::Buttons{}.press(action); }

/// Where a script leads from the start, by `step` alone.
inline World playedOut(const Level& level, const Tuning& tuning, const Script& script) {
  return played(startWorld(level, tuning), level, tuning, script);
}

/// The lines of a table in the fixtures, without its comments.
inline std::vector<std::string> tableLines(const std::filesystem::path& file) {
  std::vector<std::string> lines;
  std::ifstream text(file);
  for (std::string line; std::getline(text, line);)
    if (!line.starts_with(';'))
      lines.push_back(line);
  return lines;
}

} // namespace pcat::test
