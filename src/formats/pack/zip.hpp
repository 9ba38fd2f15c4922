#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace pcat::formats {

/// A zip archive, read into memory a file at a time. Nothing is ever unpacked to the disk.
class ZipReader {
public:
  struct Entry {
    std::string name; ///< In UTF-8, with '/' between folders.
    std::uint64_t size = 0;
  };

  /// Throws `InputError`.
  explicit ZipReader(const std::filesystem::path& file);

  std::size_t count() const;
  Entry entry(std::size_t index) const;

  /// No more bytes than its entry says. Throws `InputError`, which calls it `shownAs`.
  std::string read(std::size_t index, std::string_view shownAs) const;

private:
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

struct ZipFile {
  std::string name;
  std::string bytes;
};

/// The bytes of an archive that holds those files.
std::string zipped(const std::vector<ZipFile>& files);

} // namespace pcat::formats
