// Finds the level and the rules for a script or replay.

#include "formats/history/first_levels.hpp"
#include "formats/input_error.hpp"
#include "formats/source/level_source.hpp"
#include "game/open/open_run.hpp"
#include "text/translate.hpp"

#include <cstdio>

namespace pcat::game {
namespace {

constexpr std::string_view kStandardInput = "standard input";

std::string readStandardInput() {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), stdin)) {
    if (text.size() + size > formats::kMaxFileBytes)
      throw formats::InputError(kStandardInput, 0, "larger than the limit of 256 MiB");
    text.append(chunk.data(), size);
  }
  if (std::ferror(stdin))
    throw formats::InputError(kStandardInput, 0, "cannot be read");
  return text;
}

formats::Replay readReplay(const std::string& input) {
  if (input.empty())
    return {};
  if (input == "-")
    return formats::parseReplay(readStandardInput(), kStandardInput);
  return formats::parseReplay(formats::readFile(input), input);
}

/// A replay in format 1 holds no level. The two are often passed on together, so the level may now
/// lie beside it.
std::string levelNamedBy(const formats::Replay& replay, const std::string& input) {
  if (replay.level.empty())
    throw formats::InputError(input, 0, "names no level, so give the LEVEL to play it in");
  const std::filesystem::path file = std::filesystem::path(replay.level).filename();
  const std::filesystem::path beside = std::filesystem::path(input).replace_filename(file);
  std::error_code ignored;
  const bool moved = file.has_extension() && !std::filesystem::exists(replay.level, ignored) &&
                     exists(beside, ignored);
  return moved ? beside.string() : replay.level;
}

/// Opens a level as the replay had it, as far as the options do not say otherwise.
Level openLevelFor(formats::Replay& replay, const std::string& name, CommonOptions options) {
  using std::filesystem::path;
  if (name == "endless" && !options.seed)
    options.seed = replay.seed;
  if (options.terrain.empty() && path(name).filename() == path(replay.level).filename())
    options.terrain = replay.terrain;
  replay.terrain = options.terrain;

  Level level = openLevel(name, options);
  if (replay.levelHash && *replay.levelHash != level.hash())
    if (std::optional<Level> first = formats::findFirstLevel(name, *replay.levelHash))
      return std::move(*first);
  return level;
}

/// Whether the replay holds `level`, or is of the same built-in level in another version. A file
/// that has changed since is played as it is now, which is how a level's maker tests an edit.
bool holds(const formats::Replay& replay, const std::string& name, const Level& level) {
  const bool sameBuiltIn = name == replay.level && formats::findBuiltInLevel(name) != nullptr;
  const std::uint64_t hash = level.hash();
  return std::any_of(replay.versions.begin(), replay.versions.end(),
                     [&](const formats::LevelVersion& version) {
                       return sameBuiltIn || version.level->hash() == hash;
                     });
}

} // namespace

OpenedReplay loadReplay(const std::string& level, const std::string& input,
                        const CommonOptions& options) {
  const std::vector<Override> overrides = overridesOf(options); // A bad one comes before any work.
  OpenedReplay opened{.replay = readReplay(input)};
  formats::Replay& replay = opened.replay;

  bool ownLevelLeftOut = false;
  if (!level.empty() || replay.versions.empty()) {
    const std::string name = level.empty() ? levelNamedBy(replay, input) : level;
    auto named = std::make_shared<const Level>(openLevelFor(replay, name, options));
    if (!holds(replay, name, *named)) {
      ownLevelLeftOut = !replay.versions.empty();
      replay.versions = {{0, std::move(named)}};
    }
    replay.level = name;
    opened.levelsRead = {name};
  }

  const Level& first = *replay.versions.front().level;
  TuningSheet sheet = formats::rulesOf(replay, first);
  sheet.set(overrides);
  opened.notes = formats::differences(replay, first, sheet);
  if (ownLevelLeftOut)
    opened.notes.push_back(text::tr("to play it in the level that it holds, name no level"));

  replay.tuning = sheet;
  replay.overrides.clear();
  return opened;
}

OpenedReplay openReplay(const std::string& level, const std::string& input,
                        const CommonOptions& options) {
  OpenedReplay opened = loadReplay(level, input, options);
  for (const std::string& note : opened.notes)
    warn(note);
  return opened;
}

Course openReplayCourse(const std::string& level, const std::string& input,
                        const CommonOptions& options) {
  OpenedReplay opened = openReplay(level, input, options);
  Course course{opened.replay.level, *opened.replay.versions.front().level};
  course.replay = std::move(opened.replay);
  course.notes = std::move(opened.notes);
  return course;
}

void warnIfEndDiffers(const formats::Replay& replay, const World& world) {
  if (const auto difference = formats::endDifference(replay, world))
    warn(*difference);
}

} // namespace pcat::game
