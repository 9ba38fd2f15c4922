#include "game/run/recorder.hpp"

namespace pcat::game {

Recorder::Recorder(const Level& level, const TuningSheet& sheet)
    : replay_{.levelHash = level.hash(), .seed = level.info().endlessSeed, .tuning = sheet},
      first_(sheet), latest_(sheet) {}

void Recorder::note(const TuningSheet& sheet, const Script& script, Tick ticks,
                    const World& world) {
  if (full_)
    return;
  if (script.size() + replay_.retunes.size() >= kMostLines || ticks >= formats::kMaxScriptTicks) {
    replay_ = replay(script, world);
    full_ = true;
  } else if (sheet != latest_) {
    for (const Constant& constant : constants())
      if (sheet.get(constant) != latest_.get(constant))
        replay_.retunes.push_back({ticks, &constant, sheet.get(constant)});
    latest_ = sheet;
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
    replay.deaths = world.deaths;
    replay.finalHash = hashOf(world);
  }
  return replay;
}

} // namespace pcat::game
