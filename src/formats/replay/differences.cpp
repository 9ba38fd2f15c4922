// Tells the player how a replay, as it is about to be played, differs from its recording.

#include "formats/history/constant_history.hpp"
#include "formats/overrides.hpp"
#include "formats/replay/replay.hpp"
#include "text/translate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pcat::formats {
namespace {

using text::tr;

std::string listChanges(const TuningSheet& base, const TuningSheet& sheet) {
  return fmt::format("{}", fmt::join(changesFrom(base, sheet), " "));
}

/// The level's usual rules as they were when `recorded` was made. A run that is merely older than
/// some rule has nothing to explain.
TuningSheet usualRules(const Level& level, const TuningSheet& recorded) {
  TuningSheet usual = level.ownTuning();
  for (const ConstantHistory& row : constantHistory())
    if (row.before != row.shipped && recorded.get(*row.constant) == row.before)
      usual.set(*row.constant, row.before);
  return usual;
}

} // namespace

std::vector<std::string> differences(const Replay& replay, const Level& level,
                                     const TuningSheet& sheet) {
  std::vector<std::string> found;
  if (replay.levelHash && *replay.levelHash != level.hash())
    found.push_back(tr("the level differs from the one that this replay was recorded in"));
  if (!replay.unknownConstants.empty())
    found.push_back(tr("the rules differ: this pcat has no constant {name}",
                       {{"name", inQuotes(replay.unknownConstants.front())}}));
  if (!replay.retunes.empty()) {
    const Retune& first = replay.retunes.front();
    found.push_back(tr("the rules change on the way, as recorded: first {name}, at tick {tick}",
                       {{"name", first.constant->name}, {"tick", first.at}}));
  }
  if (!replay.tuning && replay.overrides.empty())
    return found;

  const TuningSheet recorded = rulesOf(replay, level);
  const TuningSheet usual = usualRules(level, recorded);
  if (sheet != recorded)
    found.push_back(
        tr("the rules differ: playing with {values}, recorded with {recorded}",
           {{"values", listChanges(recorded, sheet)}, {"recorded", listChanges(sheet, recorded)}}));
  else if (sheet != usual)
    found.push_back(tr("the rules differ from this game's: playing as recorded, with {values}",
                       {{"values", listChanges(usual, sheet)}}));
  return found;
}

std::optional<std::string> endDifference(const Replay& replay, const World& end) {
  if (!replay.finalHash || *replay.finalHash == hashOf(end))
    return std::nullopt;
  return tr("the final state differs from the recorded one: the run did not play out the same");
}

} // namespace pcat::formats
