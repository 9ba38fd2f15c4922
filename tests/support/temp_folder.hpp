#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace pcat::test {

/// A new, empty folder, which goes again with all that it holds.
class TempFolder {
public:
  TempFolder() {
    std::random_device random;
    do
      path_ = std::filesystem::temp_directory_path() / ("pcat-test-" + std::to_string(random()));
    while (!create_directory(path_));
  }

  ~TempFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
  }

  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

} // namespace pcat::test
