#include "formats/durable_file.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <system_error>
#include <thread>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
std::FILE* openToWrite(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }
bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void syncFolder(const fs::path&) {} // NTFS keeps a journal of renames.
int openToLock(const fs::path& path) {
  return _wopen(path.c_str(), _O_RDWR | _O_CREAT, _S_IREAD | _S_IWRITE);
}
bool tryLock(int descriptor) { return _locking(descriptor, _LK_NBLCK, 1) == 0; }
#else
std::FILE* openToWrite(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }
bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0; }
void syncFolder(const fs::path& folder) {
  // Some file systems cannot do this, and the file is whole either way.
  if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}
int openToLock(const fs::path& path) {
  return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}
bool tryLock(int descriptor) { return flock(descriptor, LOCK_EX | LOCK_NB) == 0; }
#endif

std::error_code lastError() { return {errno, std::generic_category()}; }

std::error_code writeWhole(const fs::path& path, std::string_view text, bool sync) {
  std::FILE* file = openToWrite(path);
  if (!file)
    return lastError();
  std::error_code error;
  if (std::fwrite(text.data(), 1, text.size(), file) != text.size() || std::fflush(file) != 0 ||
      (sync && !syncFile(file)))
    error = lastError();
  if (std::fclose(file) != 0 && !error)
    error = lastError();
  return error;
}

std::error_code writeAndRename(const fs::path& path, std::string_view text) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
  if (error)
    return error;
  const fs::path aside = withSuffix(target, ".part");
  error = writeWhole(aside, text, true);
  if (!error)
    fs::rename(aside, target, error);
  if (std::error_code ignored; error)
    fs::remove(aside, ignored);
  else
    syncFolder(target.parent_path());
  return error;
}

} // namespace

fs::path withSuffix(fs::path path, std::string_view suffix) { return path += suffix; }

void replaceFile(const fs::path& path, std::string_view text) {
  std::error_code error;
  error = fs::is_other(path, error) ? writeWhole(path, text, false) : writeAndRename(path, text);
  if (error)
    throw std::system_error(error, path.string() + ": cannot be written");
}

FolderLock::FolderLock(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  descriptor_ = openToLock(folder / ".lock");
  if (descriptor_ < 0)
    throw std::system_error(error ? error : lastError(), folder.string() + ": cannot be written");

  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  while (!tryLock(descriptor_)) {
    error = lastError();
    if (std::chrono::steady_clock::now() > deadline) {
      close(descriptor_);
      throw std::system_error(error, folder.string() + ": in use by another copy of the game");
    }
    std::this_thread::sleep_for(1ms);
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

} // namespace pcat::formats
