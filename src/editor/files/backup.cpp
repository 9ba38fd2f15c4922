#include "editor/files/backup.hpp"

#include "formats/durable_file.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/text.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

namespace pcat::editor {
namespace {

namespace fs = std::filesystem;

fs::path backupFile(const formats::Folders& folders, const fs::path& level) {
  const std::string id = formats::ownLevelId(level);
  return folders.data / "unsaved" /
         fmt::format("{}-{}.level", formats::fileStem(id),
                     formats::writeHash(formats::checksum(id)));
}

} // namespace

Backup::Backup(const formats::Folders& folders, const fs::path& level)
    : file_(backupFile(folders, level)) {}

bool Backup::exists(const formats::Folders& folders, const fs::path& level) {
  std::error_code ignored;
  return fs::is_regular_file(backupFile(folders, level), ignored);
}

void Backup::follow(const formats::Folders& folders, const fs::path& from, const fs::path& to) {
  if (exists(folders, from))
    fs::rename(backupFile(folders, from), backupFile(folders, to));
}

// The file is an ordinary level, whose first line is a comment: "; BASE COLUMNS ROWS".
std::optional<UnsavedWork> Backup::read() const {
  if (std::error_code ignored; !fs::is_regular_file(file_, ignored))
    return std::nullopt;
  UnsavedWork work{.text = formats::readFile(file_)};
  std::string_view words = std::string_view{work.text}.substr(0, work.text.find('\n'));
  formats::takeWord(words);
  work.base = formats::parseHash(formats::takeWord(words)).value_or(0);
  for (int* part : {&work.shift.column, &work.shift.row})
    *part = static_cast<int>(
        formats::parseWhole(formats::takeWord(words), INT16_MIN, INT16_MAX).value_or(0));
  return work;
}

void Backup::keep(UnsavedWork work) {
  later([this, work = std::move(work)] {
    formats::makePrivateFolder(file_.parent_path());
    formats::replaceFile(file_, fmt::format("; {} {} {}\n{}", formats::writeHash(work.base),
                                            work.shift.column, work.shift.row, work.text));
  });
}

void Backup::drop() {
  later([this] {
    if (std::error_code ignored; fs::exists(file_, ignored))
      fs::remove(file_);
  });
}

std::string Backup::failure() const {
  const std::lock_guard lock{mutex_};
  return failure_;
}

void Backup::later(std::function<void()> job) {
  writer_.add([this, number = ++latest_, job = std::move(job)] {
    if (number != latest_)
      return;
    std::string failure;
    try {
      job();
    } catch (const std::system_error& error) {
      failure = error.code().message();
    }
    const std::lock_guard lock{mutex_};
    failure_ = failure;
  });
}

} // namespace pcat::editor
