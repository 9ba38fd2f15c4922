#pragma once

#include "editor/draft/area.hpp"
#include "formats/saves/folders.hpp"
#include "formats/saves/worker.hpp"

#include <atomic>
#include <optional>

namespace pcat::editor {

/// Work that was never saved.
struct UnsavedWork {
  std::uint64_t base = 0; ///< The checksum of the file that it began from.
  CellPos shift{};        ///< How far the level's cells have moved since.
  std::string text;
};

/// Keeps the unsaved work on one level among the player's data, so that it outlives the program.
/// Another thread does the writing.
class Backup {
public:
  Backup(const formats::Folders& folders, const std::filesystem::path& level);

  /// Whether any work on that level is kept.
  static bool exists(const formats::Folders& folders, const std::filesystem::path& level);

  /// For a level whose file has been moved.
  static void follow(const formats::Folders& folders, const std::filesystem::path& from,
                     const std::filesystem::path& to);

  const std::filesystem::path& file() const { return file_; }
  std::optional<UnsavedWork> read() const;

  /// These return at once. Of several that wait their turn, only the last is carried out.
  void keep(UnsavedWork work);
  void drop();

  /// Why the last that was carried out failed, or empty.
  std::string failure() const;

  void wait() { writer_.wait(); }

private:
  void later(std::function<void()> job);

  std::filesystem::path file_;
  std::atomic<int> latest_ = 0;
  mutable std::mutex mutex_;
  std::string failure_;
  formats::Worker writer_; ///< Last, so that it finishes while the rest is still there.
};

} // namespace pcat::editor
