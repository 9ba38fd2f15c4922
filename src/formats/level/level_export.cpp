#include "formats/level/level_export.hpp"

#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/tiled/map_writer.hpp"

#include <fmt/core.h>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

bool isAbsent(const fs::path& path) {
  std::error_code ignored;
  return !exists(symlink_status(path, ignored));
}

bool holdsThePicture(const fs::path& path) {
  std::error_code ignored;
  return file_size(path, ignored) == tiled::tilesetPicture().size() &&
         readFile(path) == tiled::tilesetPicture();
}

/// The first of pcat-tiles.png, pcat-tiles-2.png and so on that is free, or is the picture already.
fs::path placeForPicture(const fs::path& folder) {
  const fs::path usual = tiled::kPictureName;
  fs::path path = folder / usual;
  for (int number = 2; !isAbsent(path) && !holdsThePicture(path); ++number)
    path = folder / fmt::format("{}-{}.png", usual.stem().string(), number);
  return path;
}

} // namespace

void saveLevel(const LevelText& level, const fs::path& file) {
  if (lowercase(file.extension().string()) == ".level")
    return replaceFile(file, writeLevelText(level));

  const std::optional<tiled::Syntax> syntax = tiled::syntaxOf(file);
  if (!syntax)
    throw InputError(file.string(), 0, "the name must end in .level, .tmx, .tmj or .json");
  const fs::path picture = placeForPicture(file.parent_path());
  const std::string map = tiled::writeMap(level, *syntax, picture.filename().string());
  if (std::error_code ignored; !is_directory(absolute(file).parent_path(), ignored))
    throw InputError(file.string(), 0, "cannot be written: there is no such folder");
  if (isAbsent(picture))
    replaceFile(picture, tiled::tilesetPicture());
  replaceFile(file, map);
}

} // namespace pcat::formats
