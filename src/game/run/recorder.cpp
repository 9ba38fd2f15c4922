#include "game/run/recorder.hpp"

namespace pcat::game {

Recorder::Recorder(const SharedLevel& level, const TuningSheet& sheet)
    : replay_{.versions = {{0, level}}, .seed = level->info().endlessSeed, .tuning = sheet},
      first_(sheet), latest_(sheet) {}

void Recorder::noteTick(const TuningSheet& sheet, const Script& script, const Simulation& now) {
  if (script.size() + replay_.retunes.size() >= kMostLines ||
      now.ticks() >= formats::kMaxScriptTicks)
    endAt(script, now.world());
  if (sheet == latest_)
    return;
  for (const Constant& constant : constants())
    if (!full_ && sheet.get(constant) != latest_.get(constant))
      replay_.retunes.push_back({now.ticks(), &constant, sheet.get(constant)});
  latest_ = sheet;
}

void Recorder::noteEdit(const SharedLevel& level, const Script& script, const Simulation& now) {
  if (full_)
    return;
  if (playTheSame(now.level(), *level)) {
    replay_.versions.back().level = level;
  } else if (formats::hasRoomFor(replay_.versions, *level)) {
    replay_.versions.push_back({now.ticks(), level});
    // An edit may send the cat back to the start, and its count of deaths back to 0.
    replay_.deaths = std::max(replay_.deaths, now.world().deaths);
  } else {
    endAt(script, now.world());
  }
}

void Recorder::rewindTo(Tick ticks) {
  const auto undone = [ticks](const formats::Retune& retune) { return retune.at >= ticks; };
  if (!full_ && std::erase_if(replay_.retunes, undone) > 0)
    latest_ = formats::retuned(first_, replay_.retunes, ticks);
}

formats::Replay Recorder::replay(const Script& script, const World& world) const {
  formats::Replay replay = replay_;
  if (!full_) {
    replay.script = script;
    replay.levelHash = replay.versions.front().level->hash();
    replay.deaths = std::max(replay.deaths, world.deaths);
    replay.finalHash = hashOf(world);
  }
  return replay;
}

void Recorder::endAt(const Script& script, const World& world) {
  if (!full_)
    replay_ = replay(script, world);
  full_ = true;
}

} // namespace pcat::game
