#include "game/tuning/tuning_file.hpp"

#include "formats/durable_file.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

namespace pcat::game {

std::string tuningLine(const Override& change, std::string_view comment) {
  const std::string assignment = fmt::format("{}={}", change.constant->name, change.value);
  if (comment.empty())
    return assignment + '\n';
  return fmt::format("{:<24} ; {}\n", assignment, formats::printable(comment));
}

std::filesystem::path saveTuningFile(const std::filesystem::path& folder,
                                     const solver::Changes& changes) {
  std::string text;
  for (const Override& change : solver::merged(changes, {}))
    text += tuningLine(change);

  const formats::FolderLock lock{folder}; // Or two games could both take the same name.
  std::filesystem::path path;
  for (int number = 1; path.empty() || exists(symlink_status(path)); ++number)
    path = folder / fmt::format("{}.tuning", number);
  formats::replaceFile(path, text);
  return path;
}

} // namespace pcat::game
