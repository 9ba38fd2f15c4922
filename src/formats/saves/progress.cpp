#include "formats/saves/progress.hpp"

#include "formats/input_error.hpp"
#include "formats/saves/toml_file.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats {
namespace {

constexpr int kFormat = 1;

bool inReadingOrder(CellPos a, CellPos b) {
  return std::pair(a.row, a.column) < std::pair(b.row, b.column);
}

LevelProgress readLevel(const TomlFile& file, const toml::table& table) {
  LevelProgress level;
  level.finished = file.flag(table.get("finished"), false);
  level.skipped = file.flag(table.get("skipped"), false);
  for (const toml::node& node : file.array(table.get("fish"))) {
    const toml::array& cell = file.array(&node);
    if (cell.size() != 2)
      file.fail(node, "[column, row]");
    level.addFish({file.number(cell.get(0), 0), file.number(cell.get(1), 0)});
  }
  for (const auto& [key, node] : file.table(table.get("best_ticks"))) {
    const auto hash = parseHash(key.str());
    const Tick time = file.number(&node, 0);
    if (!hash || time < 0)
      file.fail(node, "a level's hash, and a number of ticks");
    level.addTime(*hash, time);
  }
  return level;
}

std::string writeLevel(const LevelProgress& level) {
  std::string fish;
  for (const CellPos place : level.fish)
    fish += fmt::format("{}[{}, {}]", fish.empty() ? "" : ", ", place.column, place.row);
  std::string text = fmt::format("finished = {}\nskipped = {}\nfish = [{}]\n", level.finished,
                                 level.skipped, fish);
  for (const auto& [hash, time] : level.bestTimes)
    text += fmt::format("best_ticks.{} = {}\n", tomlString(writeHash(hash)), time);
  return text;
}

} // namespace

void LevelProgress::addFish(CellPos place) {
  if (!hasFish(place))
    fish.insert(std::lower_bound(fish.begin(), fish.end(), place, inReadingOrder), place);
}

bool LevelProgress::hasFish(CellPos place) const {
  return std::binary_search(fish.begin(), fish.end(), place, inReadingOrder);
}

bool LevelProgress::addTime(std::uint64_t levelHash, Tick time) {
  if (const auto best = bestTime(levelHash); best && *best <= time)
    return false;
  bestTimes[levelHash] = time;
  return true;
}

std::optional<Tick> LevelProgress::bestTime(std::uint64_t levelHash) const {
  const auto found = bestTimes.find(levelHash);
  return found == bestTimes.end() ? std::nullopt : std::optional(found->second);
}

const LevelProgress& Progress::of(const std::string& id) const {
  static const LevelProgress kUnplayed;
  const auto found = levels.find(id);
  return found == levels.end() ? kUnplayed : found->second;
}

void Progress::merge(const Progress& later) {
  for (const auto& [id, earned] : later.levels) {
    LevelProgress& level = levels[id];
    level.finished = level.finished || earned.finished;
    level.skipped = level.skipped || earned.skipped;
    for (const CellPos place : earned.fish)
      level.addFish(place);
    for (const auto& [hash, time] : earned.bestTimes)
      level.addTime(hash, time);
  }
  if (!later.lastLevel.empty())
    lastLevel = later.lastLevel;
  endlessBest = std::max(endlessBest, later.endlessBest);
}

Progress parseProgress(std::string_view text, std::string_view file) {
  const TomlFile toml(text, file, kFormat);
  const toml::table& root = toml.root();
  // Cut short at the end of any line, the file would still be good TOML.
  if (!root.contains("end"))
    throw InputError(file, 0, "cut short: its last line, [end], is missing");

  Progress progress;
  progress.lastLevel = toml.text(root.get("last_level"));
  progress.endlessBest = std::max(0, toml.number(root.get("endless_best"), 0));
  for (const auto& [id, node] : toml.table(root.get("levels")))
    progress.levels[percentDecoded(id.str())] = readLevel(toml, toml.table(&node));
  return progress;
}

std::string writeProgress(const Progress& progress) {
  std::string text =
      fmt::format("# Progress in pcat. A fish is [column, row], and a second is 120 ticks.\n"
                  "format = {}\nlast_level = {}\nendless_best = {}\n",
                  kFormat, tomlString(progress.lastLevel), progress.endlessBest);
  for (const auto& [id, level] : progress.levels)
    text += fmt::format("\n[levels.{}]\n{}", tomlString(id), writeLevel(level));
  return text + "\n[end]\n";
}

} // namespace pcat::formats
