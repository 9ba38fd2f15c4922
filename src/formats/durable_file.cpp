#include "formats/durable_file.hpp"

#include "formats/file_system.hpp"

#include <cerrno>
#include <chrono>
#include <system_error>
#include <thread>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() { return {errno, std::generic_category()}; }

/// Where a file's new text lies until it is whole.
fs::path partFile(const fs::path& folder, int number) {
  return folder / (".pcat-" + std::to_string(number) + ".part");
}

std::error_code writeAndClose(std::FILE* file, std::string_view text, bool sync) {
  std::error_code error;
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0 ||
      (sync && !os::syncFile(file)))
    error = lastError();
  if (std::fclose(file) != 0 && !error)
    error = lastError();
  return error;
}

std::error_code writeToDevice(const fs::path& device, std::string_view text) {
  std::FILE* file = os::openFile(device, "wb");
  return file ? writeAndClose(file, text, false) : lastError();
}

std::error_code writeAndRename(const fs::path& target, std::string_view text) {
  fs::path part;
  std::FILE* file = nullptr;
  for (int number = 1; !file; ++number) {
    part = partFile(target.parent_path(), number);
    file = os::openFile(part, "wbx"); // The x refuses a name that is taken.
    if (!file && errno != EEXIST)
      return lastError();
  }
  os::copyPermissions(target, file);
  std::error_code error = writeAndClose(file, text, true);
  if (!error)
    fs::rename(part, target, error);
  if (std::error_code ignored; error)
    fs::remove(part, ignored);
  else
    os::syncFolder(target.parent_path());
  return error;
}

} // namespace

fs::path withSuffix(fs::path path, std::string_view suffix) { return path += suffix; }

fs::path linkTarget(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; is_symlink(path, ignored); ++links) {
    if (links == kMostLinks)
      throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels),
                              path.string());
    path = path.parent_path() / read_symlink(path);
  }
  return absolute(path);
}

void replaceFile(const fs::path& path, std::string_view text, IfReadOnly ifReadOnly) {
  std::error_code error;
  if (fs::is_other(path, error))
    error = writeToDevice(path, text);
  else if (ifReadOnly == IfReadOnly::refuse && os::isReadOnly(path))
    error = std::make_error_code(std::errc::permission_denied);
  else
    error = writeAndRename(linkTarget(path), text);
  if (error)
    throw std::system_error(error, path.string() + ": cannot be written");
}

void makePrivateFolder(const fs::path& folder) {
  fs::path path;
  for (const fs::path& name : folder) {
    path /= name;
    // Another copy of the game may make the same folder at the same moment.
    if (std::error_code ignored;
        !exists(path, ignored) && !os::makePrivateFolder(path) && errno != EEXIST) {
      const std::error_code error = lastError();
      throw std::system_error(error, folder.string() + ": cannot be written");
    }
  }
}

FolderLock::FolderLock(const fs::path& folder) {
  makePrivateFolder(folder);
  descriptor_ = os::openToLock(folder / ".lock");
  std::error_code error = lastError();
  if (descriptor_ < 0)
    throw std::system_error(error, folder.string() + ": cannot be written");

  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  while (!os::tryLock(descriptor_)) {
    error = lastError();
    if (std::chrono::steady_clock::now() > deadline) {
      os::closeLock(descriptor_);
      throw std::system_error(error, folder.string() + ": in use by another copy of the game");
    }
    std::this_thread::sleep_for(1ms);
  }
  // Those who hold the lock write one file at a time, so they only ever use the first name.
  fs::remove(partFile(folder, 1), error);
}

FolderLock::~FolderLock() { os::closeLock(descriptor_); }

} // namespace pcat::formats
