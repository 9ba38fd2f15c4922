#include "game/open/open_run.hpp"

#include "formats/input_error.hpp"
#include "formats/level/level_source.hpp"
#include "formats/overrides.hpp"
#include "sim/endless.hpp"

#include <cstdio>
#include <random>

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

formats::Replay openReplay(const std::string& input) {
  if (input.empty())
    return {};
  if (input == "-")
    return formats::parseReplay(readStandardInput(), kStandardInput);
  return formats::parseReplay(formats::readFile(input), input);
}

/// A replay and its level are often passed on together, so the level may now lie beside it.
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

std::uint32_t randomSeed() {
  const std::uint32_t seed = std::random_device()() % 1'000'000; // Short enough to type.
  warn("--seed " + std::to_string(seed) + " repeats this run");
  return seed;
}

} // namespace

void warn(std::string_view message) {
  std::fputs(("pcat: " + std::string(message) + '\n').c_str(), stderr);
}

formats::LevelText openLevelText(const std::string& name, const CommonOptions& options) {
  formats::LevelText text = formats::loadLevelText(name, {options.terrain});
  for (const std::string& note : text.notes)
    warn(text.file + ": " + note);
  return text;
}

Level openLevel(const std::string& name, const CommonOptions& options) {
  if (name == "endless")
    return endlessLevel(options.seed ? *options.seed : randomSeed());
  if (options.seed)
    throw formats::InputError("--seed", 0, "only the level \"endless\" takes a seed");
  return formats::buildLevel(openLevelText(name, options));
}

std::vector<Override> overridesOf(const CommonOptions& options) {
  std::vector<Override> overrides;
  for (const std::string& file : options.tuningFiles)
    for (const Override& each : formats::parseTuningFile(formats::readFile(file), file))
      overrides.push_back(each);
  for (const std::string& assignment : options.overrides)
    overrides.push_back(formats::parseOverride(assignment, "--set", 0));
  return overrides;
}

TuningSheet overridden(const CommonOptions& options, TuningSheet sheet) {
  sheet.set(overridesOf(options));
  return sheet;
}

RunInputs openRun(const std::string& level, const std::string& input,
                  const CommonOptions& options) {
  formats::Replay replay = openReplay(input);
  const TuningSheet sheet = overridden(options, replay.tuning.value_or(TuningSheet()));

  const std::string name = level.empty() ? levelNamedBy(replay, input) : level;
  CommonOptions seeded = options;
  if (name == "endless" && !seeded.seed)
    seeded.seed = replay.seed;

  RunInputs run{name, openLevel(name, seeded), sheet, std::move(replay)};
  for (const std::string& difference : formats::differences(run.replay, run.level, sheet))
    warn(difference);
  return run;
}

void warnIfEndDiffers(const RunInputs& run, const World& world) {
  if (const auto difference = formats::endDifference(run.replay, world))
    warn(*difference);
}

} // namespace pcat::game
