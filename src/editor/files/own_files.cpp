#include "editor/files/own_files.hpp"

#include "editor/files/backup.hpp"
#include "editor/files/new_levels.hpp"
#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/pack/pack_files.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/source/level_source.hpp"
#include "formats/tiled/map.hpp"
#include "text/translate.hpp"

#include <charconv>

namespace pcat::editor {
namespace {

namespace fs = std::filesystem;

/// Some file managers copy a file as "file:///my%20pack.zip".
fs::path pathIn(std::string_view pasted) {
  constexpr std::string_view kScheme = "file://";
  pasted = formats::trimmed(pasted);
  if (!pasted.starts_with(kScheme))
    return pasted;
  std::string path;
  for (std::size_t at = kScheme.size(); at < pasted.size(); ++at) {
    auto byte = static_cast<unsigned char>(pasted[at]);
    if (byte == '%' && at + 2 < pasted.size()) {
      std::from_chars(&pasted[at + 1], &pasted[at + 2] + 1, byte, 16);
      at += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

fs::path unusedNameFor(const fs::path& path, const fs::path& folder) {
  std::error_code ignored;
  fs::path same = folder / path.filename();
  if (!exists(symlink_status(same, ignored)))
    return same;
  return formats::unusedFile(folder, path.stem().string(), path.extension().string());
}

} // namespace

std::vector<fs::path> levelsAndPacksIn(const fs::path& folder) {
  std::vector<fs::path> paths = formats::newestFilesIn(folder);
  std::erase_if(paths, [](const fs::path& path) {
    return path.filename().string().starts_with('.') ||
           !(formats::isLevelFile(path) || formats::isPack(path));
  });
  return paths;
}

fs::path moveInto(const fs::path& folder, const fs::path& path, const formats::Folders& folders) {
  if (formats::tiled::syntaxOf(path))
    throw formats::InputError(path.filename().string(), 0,
                              text::tr("A Tiled map stays beside its tilesets. Edit it, and save, "
                                       "to get a level that can be moved."));
  formats::makePrivateFolder(folder);
  fs::path moved = unusedNameFor(path, folder);
  fs::rename(path, moved);
  Backup::follow(folders, path, moved);
  return moved;
}

std::string textToSend(const fs::path& file) {
  const formats::Manifest pack = formats::manifestIn(file.parent_path());
  if (!formats::tiled::syntaxOf(file) && pack.tuning.empty())
    return formats::readFile(file);
  formats::LevelText level = formats::loadLevelText(file.string());
  addConstants(pack, level);
  return formats::writeLevelText(level);
}

fs::path addPasted(const fs::path& folder, std::string_view pasted) {
  const fs::path path = pathIn(pasted);
  if (std::error_code ignored; !path.is_absolute() || !is_regular_file(path, ignored))
    return addLevel(folder, withoutFences(pasted));
  if (!formats::isPack(path))
    return addLevel(folder, textToSend(path));
  const formats::PackFiles withinLimits{path};
  fs::path copy = unusedNameFor(path, folder);
  formats::replaceFile(copy, formats::readFile(path));
  return copy;
}

} // namespace pcat::editor
