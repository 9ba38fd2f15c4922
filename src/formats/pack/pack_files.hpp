#pragma once

#include "formats/pack/manifest.hpp"

#include <exception>
#include <map>

namespace pcat::formats {

// A pack that is past any of these is refused.
constexpr int kMostPackLevels = 1000;
constexpr int kMostPackFiles = 5'000;
constexpr std::uint64_t kMostPackBytes = std::uint64_t{64} << 20; ///< Zipped, and also unzipped.
constexpr std::int64_t kMostPackCells = 16'000'000;

/// Whether a name stands for a pack: a folder, or a `.zip`.
bool isPack(const std::filesystem::path& path);

/// Whether a file is a `.level` or a Tiled map, going by its name.
bool isLevelFile(const std::filesystem::path& file);

/// The files of a pack, from a folder or a zip alike. Those that systems add are passed over.
class PackFiles {
public:
  /// Throws `InputError` if it cannot be read, has a bad manifest, or is past a limit.
  explicit PackFiles(std::filesystem::path pack);

  const Manifest& manifest() const { return manifest_; }

  /// The manifest's, or else that of the folder or the zip.
  std::string name() const;

  /// Their paths within the pack, in order of play: the manifest's first, and then any others.
  const std::vector<std::string>& levels() const { return levels_; }

  /// What the manifest lists and the pack lacks.
  const std::vector<std::string>& missing() const { return missing_; }

  /// For a zip, this names no file on the disk.
  std::filesystem::path pathOf(const std::string& level) const { return root_ / level; }

  /// Without the pack's constants. Throws `InputError`.
  LevelText read(const std::string& level) const;

private:
  std::vector<std::string> listFolder();
  std::vector<std::string> readZip();
  void putInOrder(std::vector<std::string> names);
  std::string bytesOf(const std::string& name) const;
  void checkLimits(std::size_t files, std::uint64_t bytes) const;

  std::filesystem::path pack_;
  std::filesystem::path root_; ///< The pack, or the one folder in it that holds everything.
  std::optional<std::map<std::string, std::string>> unzipped_; ///< By whole path.
  std::map<std::string, std::exception_ptr> unreadable_;       ///< Why, by whole path.
  Manifest manifest_;
  std::vector<std::string> levels_;
  std::vector<std::string> missing_;
};

} // namespace pcat::formats
