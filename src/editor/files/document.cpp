#include "editor/files/document.hpp"

#include "editor/draft/draft_text.hpp"
#include "editor/files/comments.hpp"
#include "editor/files/new_levels.hpp"
#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/level/level_build.hpp"
#include "formats/tiled/map.hpp"
#include "formats/words.hpp"

#include <utility>

namespace pcat::editor {
namespace {

namespace fs = std::filesystem;

bool isThere(const fs::path& file) {
  std::error_code ignored;
  return exists(file, ignored);
}

/// A level may be unfinished, but its header and its settings must mean something.
Draft readDraft(std::string_view text, const fs::path& file) {
  const formats::LevelText level = formats::parseLevelText(text, file.string());
  formats::checkValues(level);
  return draftOf(level);
}

std::string plainText(const Draft& draft) { return formats::writeLevelText(textOf(draft)); }

} // namespace

struct Document::Opened {
  fs::path source;
  fs::path file;
  std::string text;
  bool fromFile = false;
};

Document::Opened Document::open(const std::string& name, const formats::Folders& folders,
                                const formats::LoadOptions& options) {
  if (const formats::BuiltInLevel* level = formats::findBuiltInLevel(name))
    return {folders.data / name, unusedLevelFile(folders.levels(), name), std::string(level->text)};

  fs::path path = name;
  if (!isThere(path) && formats::tiled::syntaxOf(path))
    throw formats::InputError(name, 0, "there is no such map, and a new level ends in .level");
  if (!isThere(path) && !path.has_extension())
    path += ".level";
  if (!isThere(path) && !isThere(absolute(path).parent_path()))
    throw formats::InputError(name, 0, "there is no such folder to put it in");
  if (!isThere(path))
    return {path, path, starterText(path.stem().string())};

  std::string text = formats::readFile(path);
  if (!formats::tiled::isMap(path, text))
    return {path, path, std::move(text), true};
  return {path, unusedLevelFile(path.parent_path(), path.stem().string()),
          formats::writeLevelText(formats::loadLevelText(name, options))};
}

Document::Document(const std::string& name, const formats::Folders& folders,
                   const formats::LoadOptions& options)
    : Document(open(name, folders, options), folders) {}

Document::Document(Opened opened, formats::Folders folders)
    : folders_(std::move(folders)), source_(std::move(opened.source)),
      file_(std::move(opened.file)), pack_(formats::manifestIn(absolute(file_).parent_path())),
      originalText_(std::move(opened.text)), original_(readDraft(originalText_, source_)),
      saved_(original_), backedUp_(original_), history_(original_),
      backup_(std::make_unique<Backup>(folders_, source_)) {
  if (opened.fromFile)
    onDisk_ = formats::checksum(originalText_);
  recover();
}

void Document::recover() {
  const std::optional<UnsavedWork> work = backup_->read();
  if (!work)
    return;
  Draft draft = readDraft(work->text, backup_->file());
  if (draft == original_)
    return backup_->drop();
  draft.origin = work->shift;
  history_.change() = backedUp_ = std::move(draft);
  recovered_ = history_.commit();
  // If the file has changed since that work began, saving must ask first.
  if (onDisk_)
    onDisk_ = work->base;
}

std::string Document::text() const {
  const Draft& draft = history_.committed();
  const std::string plain = plainText(draft);
  if (plain == plainText(original_))
    return originalText_;
  return withCommentsOf(originalText_, plain, draft.origin - original_.origin);
}

formats::LevelText Document::textToPlay(const Draft& played) const {
  formats::LevelText text = textOf(played);
  addConstants(pack_, text);
  return text;
}

TuningSheet Document::tuningOf(const Draft& played) const {
  TuningSheet sheet;
  sheet.set(formats::headerOf(textToPlay({.header = played.header})).tuning);
  return sheet;
}

bool Document::changedOutside() const {
  try {
    return isThere(file_) && formats::checksum(formats::readFile(file_)) != onDisk_;
  } catch (const formats::InputError&) {
    return true; // What cannot be read may be anything.
  }
}

bool Document::save() {
  if (changedOutside())
    return false;
  overwrite();
  return true;
}

void Document::overwrite() { writeTo(file_); }

void Document::saveAsCopy() {
  writeTo(unusedLevelFile(file_.parent_path(), file_.stem().string()));
}

void Document::writeTo(fs::path file) {
  const std::string bytes = text();
  const std::uint64_t sum = formats::checksum(bytes);
  if (file.parent_path() == folders_.levels())
    formats::makePrivateFolder(folders_.levels());
  if (file != file_ || sum != onDisk_ || !isThere(file) || changedOutside())
    formats::replaceFile(file, bytes);
  onDisk_ = sum;
  saved_ = backedUp_ = history_.committed();
  backup_->drop();
  if (file != source_)
    backup_ = std::make_unique<Backup>(folders_, file);
  source_ = file;
  file_ = std::move(file);
}

void Document::reload() {
  std::string text = formats::readFile(file_);
  Draft draft = readDraft(text, file_);
  draft.origin = history_.committed().origin;
  onDisk_ = formats::checksum(text);
  originalText_ = std::move(text);
  history_.change() = original_ = saved_ = std::move(draft);
  history_.commit();
  backUp();
}

bool Document::followFile() {
  std::error_code missing;
  if (edited() || draft() != history_.committed() || !hasFile())
    return false;
  const fs::file_time_type time = fs::last_write_time(file_, missing);
  if (std::exchange(lookedAt_, time) == time || !changedOutside())
    return false;
  try {
    reload();
    return true;
  } catch (const formats::InputError&) {
    return false; // It is half written, or wrong. Saving will ask about it.
  }
}

void Document::discard() {
  history_.change() = saved_;
  history_.commit();
  backUp();
}

void Document::backUp() {
  const Draft& draft = history_.committed();
  if (draft == backedUp_)
    return;
  backedUp_ = draft;
  if (edited())
    backup_->keep({onDisk_.value_or(0), draft.origin - original_.origin, plainText(draft)});
  else
    backup_->drop();
}

bool Document::secure() {
  backup_->wait();
  if (!backupFailure().empty())
    backedUp_ = {}; // So that it is tried again.
  backUp();
  backup_->wait();
  return !edited() || backupFailure().empty();
}

} // namespace pcat::editor
