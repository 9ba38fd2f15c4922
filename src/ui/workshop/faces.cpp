#include "ui/workshop/faces.hpp"

#include "editor/files/backup.hpp"
#include "editor/testing/preview.hpp"
#include "formats/input_error.hpp"
#include "formats/pack/pack_files.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

namespace fs = std::filesystem;
using formats::printable;
using text::tr;

CardFace faceOfLevel(const fs::path& file, const formats::Folders& folders) {
  const editor::Preview preview = editor::previewOf(formats::loadLevelText(file.string()));
  const std::string& name = preview.level->info().name;
  std::string note = printable(file.filename().string());
  if (editor::Backup::exists(folders, file))
    note = tr("Has unsaved changes");
  else if (!preview.faults.empty())
    note = tr("Not ready to play");
  return {printable(name.empty() ? file.stem().string() : name), note, preview.level};
}

CardFace faceOfPack(const fs::path& path) {
  const formats::PackFiles files{path};
  const std::string& author = files.manifest().author;
  const auto count = std::ssize(files.levels());
  CardFace face{.name = printable(files.name()),
                .note = author.empty() ? text::trPlural("{count} level", "{count} levels", count)
                                       : text::trPlural("{count} level by {author}",
                                                        "{count} levels by {author}", count,
                                                        {{"author", printable(author)}}),
                .stacked = true};
  try {
    if (count > 0)
      face.level = editor::previewOf(files.read(files.levels().front())).level;
  } catch (const formats::InputError&) {
    // It goes without a picture. Playing the pack names the bad level.
  }
  return face;
}

} // namespace

CardFace faceOf(const fs::path& path, const formats::Folders& folders) {
  try {
    return formats::isPack(path) ? faceOfPack(path) : faceOfLevel(path, folders);
  } catch (const formats::InputError&) {
    return {printable(path.filename().string()), tr("It cannot be read")};
  }
}

GalleryCard cardOf(const fs::path& path, const formats::Folders& folders,
                   std::function<void()> choose) {
  std::error_code missing;
  const auto time = fs::last_write_time(path, missing).time_since_epoch();
  return {fmt::format("{} {}", path.string(), std::chrono::duration<double>(time).count()),
          [path, folders] { return faceOf(path, folders); }, std::move(choose)};
}

} // namespace pcat::ui
