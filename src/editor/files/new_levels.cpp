#include "editor/files/new_levels.hpp"

#include "editor/draft/draft_text.hpp"
#include "editor/draft/header.hpp"
#include "formats/durable_file.hpp"
#include "formats/saves/file_names.hpp"

namespace pcat::editor {

namespace fs = std::filesystem;

std::string starterText(std::string_view name) {
  std::string text = "name: " + tidied(name) + "\nworld: garden\n\n";
  for (int row = 0; row < 11; ++row)
    text += "................................\n";
  return text + "................*...............\n"
                "................................\n"
                "...@..........ab#cd.........G...\n"
                "################################\n"
                "################################\n"
                "################################\n"
                "################################\n";
}

fs::path unusedLevelFile(const fs::path& folder, std::string_view name) {
  return formats::unusedFile(folder, name, ".level");
}

fs::path addLevel(const fs::path& folder, std::string_view text) {
  const formats::LevelText level = formats::parseLevelText(text, "text");
  formats::makePrivateFolder(folder);
  fs::path file = unusedLevelFile(folder, valueOf(draftOf(level), "name"));
  formats::replaceFile(file, text);
  return file;
}

std::string withoutFences(std::string_view pasted) {
  constexpr std::string_view kFence = "```";
  const std::size_t opening = pasted.find(kFence);
  const std::size_t start = pasted.find('\n', opening);
  const std::size_t closing = pasted.rfind(kFence);
  // Backticks in a sign's words are not at the start of a line.
  if (start == std::string_view::npos || closing < start ||
      (opening > 0 && pasted[opening - 1] != '\n'))
    return std::string(pasted);
  return std::string(pasted.substr(start + 1, closing - start - 1));
}

} // namespace pcat::editor
