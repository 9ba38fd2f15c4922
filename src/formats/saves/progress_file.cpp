#include "formats/saves/progress_file.hpp"

#include "formats/input_error.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/toml_file.hpp"
#include "formats/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pcat::formats {
namespace {

constexpr int kProgressFormat = 2;

Medal readMedal(const TomlFile& file, const toml::node* node) {
  const auto* found = std::find(kMedalWords.begin(), kMedalWords.end(), file.text(node));
  if (found == kMedalWords.end())
    file.fail(*node, "gold, silver or bronze");
  return static_cast<Medal>(found - kMedalWords.begin());
}

LevelProgress readLevel(const TomlFile& file, const toml::table& table) {
  LevelProgress level;
  level.finished = file.flag(table.get("finished"), false);
  level.skipped = file.flag(table.get("skipped"), false);
  level.open = file.flag(table.get("open"), false);
  level.deathless = file.flag(table.get("deathless"), false);
  level.deaths = std::max(0, file.number(table.get("deaths"), 0));
  level.medal = readMedal(file, table.get("medal"));
  level.fishCount = std::max(0, file.number(table.get("fish_count"), 0));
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
      file.fail(node, "a record's key, and a number of ticks");
    level.addTime(*hash, time);
  }
  return level;
}

void readSplits(const TomlFile& file, Progress& progress) {
  for (const auto& [key, node] : file.table(file.root().get("best_splits"))) {
    const auto hash = parseHash(key.str());
    if (!hash)
      file.fail(node, "a run's key, and a list of ticks");
    std::vector<Tick> splits;
    for (const toml::node& time : file.array(&node))
      splits.push_back(std::max(0, file.number(&time, 0)));
    progress.addSplits(*hash, splits);
  }
}

std::string writeLevel(const LevelProgress& level) {
  std::string fish;
  for (const CellPos place : level.fish)
    fish += fmt::format("{}[{}, {}]", fish.empty() ? "" : ", ", place.column, place.row);
  std::string text = fmt::format(
      "open = {}\nfinished = {}\nskipped = {}\nmedal = \"{}\"\nfish_count = {}\nfish = [{}]\n",
      level.open, level.finished, level.skipped, wordFor(level.medal), level.fishCount, fish);
  if (level.deaths > 0)
    text += fmt::format("deaths = {}\n", level.deaths);
  if (level.deathless)
    text += "deathless = true\n";
  for (const auto& [hash, time] : level.bestTimes)
    text += fmt::format("best_ticks.{} = {}\n", tomlString(writeHash(hash)), time);
  return text;
}

} // namespace

Progress parseProgress(std::string_view text, std::string_view file) {
  const TomlFile toml(text, file, kProgressFormat);
  const toml::table& root = toml.root();
  // Cut short at the end of any line, the file would still be good TOML.
  if (!root.contains("end"))
    throw InputError(file, 0, "cut short: its last line, [end], is missing");

  Progress progress;
  progress.lastLevel = toml.text(root.get("last_level"));
  progress.endlessBest = std::max(0, toml.number(root.get("endless_best"), 0));
  for (const auto& [id, node] : toml.table(root.get("levels")))
    progress.levels[percentDecoded(id.str())] = readLevel(toml, toml.table(&node));
  readSplits(toml, progress);
  if (toml.format() == 1)
    creditFirstCampaign(progress);
  return progress;
}

std::string writeProgress(const Progress& progress) {
  std::string text =
      fmt::format("# Progress in pcat. A fish is [column, row], and a second is 120 ticks.\n"
                  "format = {}\nlast_level = {}\nendless_best = {}\n",
                  kProgressFormat, tomlString(progress.lastLevel), progress.endlessBest);
  for (const auto& [key, splits] : progress.bestSplits)
    text +=
        fmt::format("best_splits.{} = [{}]\n", tomlString(writeHash(key)), fmt::join(splits, ", "));
  for (const auto& [id, level] : progress.levels)
    text += fmt::format("\n[levels.{}]\n{}", tomlString(id), writeLevel(level));
  return text + "\n[end]\n";
}

} // namespace pcat::formats
