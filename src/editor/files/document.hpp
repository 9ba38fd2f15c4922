#pragma once

#include "editor/draft/history.hpp"
#include "editor/files/backup.hpp"
#include "formats/pack/manifest.hpp"
#include "formats/source/level_source.hpp"

namespace pcat::editor {

/// A level that is open in the editor: its history, its file, and the backup of what is unsaved.
class Document {
public:
  /// Opens a `.level` file, or starts a small level if there is none of that name. A Tiled map or
  /// a built-in level is opened as a copy, which is saved to a new file. Unsaved work from an
  /// earlier time is brought back as a step that can be undone. Throws `InputError`.
  Document(const std::string& name, const formats::Folders& folders,
           const formats::LoadOptions& options = {});

  History& history() { return history_; }
  const History& history() const { return history_; }
  const Draft& draft() const { return history_.draft(); }

  /// Where it is saved.
  const std::filesystem::path& file() const { return file_; }

  /// Of the pack in whose folder it is.
  const formats::Manifest& pack() const { return pack_; }

  /// A draft as it is played there: with the pack's constants under its own.
  formats::LevelText textToPlay(const Draft& played) const;
  TuningSheet tuningOf(const Draft& played) const;

  bool isCopy() const { return source_ != file_; }
  bool recovered() const { return recovered_; }
  bool edited() const { return history_.committed() != saved_; }
  bool hasFile() const { return onDisk_.has_value(); }

  /// What saving would write. For a level that is as it was opened, that is the very same bytes.
  std::string text() const;

  /// Whether the file holds something else than when it was last read or saved here.
  bool changedOutside() const;

  // These throw `std::system_error`, and then leave the file as it was.

  /// Returns false, and writes nothing, if the file has `changedOutside`.
  [[nodiscard]] bool save();
  void overwrite();

  /// Saves to a new file beside the old one, and goes on in that.
  void saveAsCopy();

  /// Takes up what the file holds now, as a step that can be undone. Throws `InputError`.
  void reload();

  /// Reloads a file that has changed, if nothing is unsaved here. Returns whether it did.
  bool followFile();

  /// Goes back to what was last saved.
  void discard();

  /// Call it after any change. It returns at once.
  void backUp();

  /// Why the last backup failed, or empty.
  std::string backupFailure() const { return backup_->failure(); }

  /// Waits for the backup, and says whether all the work is now on the disk.
  bool secure();

private:
  struct Opened;
  Document(Opened opened, formats::Folders folders);

  static Opened open(const std::string& name, const formats::Folders& folders,
                     const formats::LoadOptions& options);
  void recover();
  void writeTo(std::filesystem::path file);

  formats::Folders folders_;
  std::filesystem::path source_; ///< What was opened, and so what its backup is known by.
  std::filesystem::path file_;
  formats::Manifest pack_;
  std::string originalText_; ///< Its comments go into each save.
  Draft original_;
  Draft saved_;
  Draft backedUp_;
  std::optional<std::uint64_t> onDisk_; ///< The checksum of what the file is known to hold.
  std::filesystem::file_time_type lookedAt_;
  History history_;
  std::unique_ptr<Backup> backup_;
  bool recovered_ = false;
};

} // namespace pcat::editor
