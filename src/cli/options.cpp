#include "cli/options.hpp"

#include "formats/input_error.hpp"
#include "formats/overrides.hpp"
#include "formats/words.hpp"

namespace pcat::cli {
namespace {

using formats::InputError;
using formats::inQuotes;

PictureSize parseSize(const std::string& text) {
  constexpr int kLongestSide = 16'384;
  const std::size_t cross = text.find_first_of("xX");
  const auto width = formats::parseWhole(text.substr(0, cross), 1, kLongestSide);
  const auto height = formats::parseWhole(text.substr(cross + 1), 1, kLongestSide);
  if (cross == std::string::npos || !width || !height)
    throw InputError("--size", 0,
                     "expected WxH, as in 1280x720, each from 1 to 16384, not " + inQuotes(text));
  return {static_cast<unsigned>(*width), static_cast<unsigned>(*height)};
}

double parseTimeLimit(const std::string& text) {
  constexpr double kDay = 86'400;
  if (const auto seconds = formats::parseNumber(text); seconds && *seconds > 0)
    return std::min(*seconds, kDay);
  throw InputError("--time-limit", 0, "expected seconds above 0, not " + inQuotes(text));
}

} // namespace

Option addLevel(Command& command, std::string& level) {
  return command.text("LEVEL", "", "A file, a built-in level's id, or \"endless\"", level);
}

Option addLevels(Command& command, std::vector<std::string>& levels) {
  return command.list("LEVEL", "", "Files, packs or ids (default: all built-in levels)", levels);
}

Option addInput(Command& command, std::string& input) {
  return command.text("--input", "SCRIPT", "An input script or replay; - is standard input", input);
}

void addTuning(Command& command, CommonOptions& common) {
  command
      .list("--set", "NAME=VALUE", "Change a constant for this run (repeatable; see `pcat tuning`)",
            common.overrides)
      .checkedBy([](const std::string& text) { formats::parseOverride(text, "--set", 0); });
  command.list("--tuning", "FILE", "Change the constants that a file lists, one NAME=VALUE a line",
               common.tuningFiles);
}

void addTerrain(Command& command, CommonOptions& common) {
  command.list("--terrain", "LAYER", "A layer of a Tiled map that is solid ground (repeatable)",
               common.terrain);
}

void addSeed(Command& command, CommonOptions& common) {
  command.text("--seed", "N", "Fix the pipes of endless mode", [&common](const std::string& text) {
    common.seed = static_cast<std::uint32_t>(parseCount("--seed", text, 0, UINT32_MAX));
  });
}

void addSize(Command& command, std::optional<PictureSize>& size) {
  command.text("--size", "WxH", "Size in pixels, such as 1280x720",
               [&size](const std::string& text) { size = parseSize(text); });
}

void addForce(Command& command, bool& force) {
  command.flag("--force", "Replace a file that would otherwise be refused", force);
}

void addSearch(Command& command, SearchOptions& search) {
  command.text("--time-limit", "S", "Seconds allowed for each search (default: no limit)",
               [&search](const std::string& text) { search.timeLimit = parseTimeLimit(text); });
  command.flag("--map", "Draw the level as text, with the route and the area reached", search.map);
  command.text("--picture", "FILE.png", "Save the same as a picture", search.picture);
}

std::int64_t parseCount(const char* option, const std::string& text, std::int64_t min,
                        std::int64_t max) {
  if (const auto number = formats::parseWhole(text, min, max))
    return *number;
  throw InputError(option, 0,
                   "expected a whole number from " + std::to_string(min) + " to " +
                       std::to_string(max) + ", not " + inQuotes(text));
}

} // namespace pcat::cli
