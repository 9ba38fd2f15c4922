#include "formats/output/level_export.hpp"

#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/tiled/map_writer.hpp"
#include "formats/tiled/signature.hpp"
#include "formats/tiled/tileset_writer.hpp"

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
  fs::path path = folder / fmt::format("{}.png", tiled::kPictureStem);
  for (int number = 2; !isAbsent(path) && !holdsThePicture(path); ++number)
    path = folder / fmt::format("{}-{}.png", tiled::kPictureStem, number);
  return path;
}

bool readsAs(const OldFile& old, const std::string& text) {
  try {
    return writeLevelText(parseLevelText(old.text, old.path.string())) == text;
  } catch (const InputError&) {
    return false;
  }
}

/// Whoever wrote a level, nothing is lost by writing the same level over it.
OutputKind levelOutput(const std::string& text) {
  return {"level", [&text](const OldFile& old) -> std::optional<std::string> {
            if (readsAs(old, text))
              return std::nullopt;
            return "this file was not written by pcat convert, or has been edited since";
          }};
}

OutputKind mapOutput() {
  return {"map", [](const OldFile& old) -> std::optional<std::string> {
            if (tiled::isUneditedMap(old.text))
              return std::nullopt;
            return "this file is not a map that pcat wrote, or has been edited since";
          }};
}

} // namespace

void saveLevel(const LevelText& level, const fs::path& file, const Inputs& inputs, bool force) {
  if (lowercase(file.extension().string()) == ".level") {
    const std::string text = writeLevelText(level);
    return OutputFile(file, levelOutput(text), inputs, force).write(text);
  }

  const std::optional<tiled::Syntax> syntax = tiled::syntaxOf(file);
  if (!syntax)
    throw InputError(file.string(), 0, "the name must end in .level, .tmx, .tmj or .json");
  const OutputFile output(file, mapOutput(), inputs, force);
  const fs::path picture = placeForPicture(file.parent_path());
  const std::string map = tiled::writeMap(level, *syntax, picture.filename().string());
  if (isAbsent(picture))
    replaceFile(picture, tiled::tilesetPicture());
  output.write(map);
}

} // namespace pcat::formats
