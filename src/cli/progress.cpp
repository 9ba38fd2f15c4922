#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/input_error.hpp"
#include "formats/saves/ghosts.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/saves/save_store.hpp"
#include "game/progress/campaign.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

constexpr std::string_view kHeader =
    "level,finished,fish,medal,best_ticks,earlier_ticks,open,skipped,score,deaths,deathless\n";

/// A file's name may hold anything.
std::string csvField(std::string_view name) {
  std::string text = formats::printable(name);
  if (text.find_first_of(",\"") == std::string::npos)
    return text;
  std::string quoted = "\"";
  for (const char letter : text)
    quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string csvField(std::optional<Tick> time) { return time ? std::to_string(*time) : ""; }

std::string rowOf(const game::LevelRecord& record) {
  return fmt::format("{},{:d},{},{},{},{},{:d},{:d},,{},{:d}\n", csvField(record.course.id),
                     record.finished, record.caught, wordFor(record.medal), csvField(record.best),
                     csvField(record.earlier), record.open, record.skipped, record.deaths,
                     record.deathless);
}

/// For a level that cannot be opened, so that all of its times are in earlier versions.
std::string rowOfMissing(const std::string& id, const formats::LevelProgress& earned) {
  const int fish = earned.fishCount > 0 ? earned.fishCount : static_cast<int>(earned.fish.size());
  return fmt::format("{},{:d},{},{},,{},0,{:d},,{},{:d}\n", csvField(id), earned.finished, fish,
                     wordFor(earned.medal), csvField(earned.bestTimeExcept(std::nullopt)),
                     earned.skipped, earned.deaths, earned.deathless);
}

/// The layers that a map was played with. Only its ghosts know them.
std::vector<std::string> terrainOf(const std::string& id, const formats::LevelProgress& earned,
                                   const formats::Folders& folders) {
  for (const auto& [key, time] : earned.bestTimes)
    if (const auto ghost = readGhost(folders, {.levelId = id, .key = key}))
      if (!ghost->terrain.empty())
        return ghost->terrain;
  return {};
}

std::optional<game::Course> ownCourse(const std::string& id, const formats::LevelProgress& earned,
                                      const formats::Folders& folders) {
  if (std::error_code ignored;
      !formats::isOwnLevel(id) || !std::filesystem::is_regular_file(id, ignored))
    return std::nullopt;
  try {
    const formats::LoadOptions options{terrainOf(id, earned, folders)};
    return game::Course{id, formats::buildLevel(formats::loadLevelText(id, options))};
  } catch (const formats::InputError&) {
    return std::nullopt;
  }
}

ExitStatus showProgress() {
  const formats::Folders folders = formats::userFolders();
  const formats::StoredProgress stored = formats::readProgress(folders);
  if (stored.lost)
    throw std::runtime_error(stored.damage);
  if (!stored.damage.empty())
    game::warn("showing the backup of a damaged save: " + stored.damage);

  const formats::Progress& progress = stored.progress;
  std::string table(kHeader);
  for (const game::LevelRecord& record : game::levelRecords(formats::campaign(), progress))
    table += rowOf(record);
  for (const auto& [id, earned] : progress.levels) {
    if (formats::findBuiltInLevel(id) != nullptr)
      continue;
    const std::optional<game::Course> course = ownCourse(id, earned, folders);
    table += course ? rowOf(game::recordOf(*course, progress)) : rowOfMissing(id, earned);
  }
  if (progress.endlessBest > 0)
    table += fmt::format("endless,0,0,,,,1,0,{},0,0\n", progress.endlessBest);
  print(table);
  return kDone;
}

} // namespace

void addProgressCommand(Command program) {
  program.add("progress", "Print your finishes, fish, medals and times as CSV").run(showProgress);
}

} // namespace pcat::cli
