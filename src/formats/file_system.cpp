#include "formats/file_system.hpp"

#include <algorithm>
#include <fstream>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

namespace pcat::formats::os {

namespace fs = std::filesystem;

#ifdef _WIN32

std::FILE* openFile(const fs::path& path, const std::string& mode) {
  // The older of Windows's two C libraries knows no x in a mode.
  const int ifTaken = mode.ends_with('x') ? _O_EXCL : _O_TRUNC;
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | ifTaken, _S_IREAD | _S_IWRITE);
  return descriptor >= 0 ? _fdopen(descriptor, "wb") : nullptr;
}

bool syncFile(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void syncFolder(const fs::path&) {}                  // NTFS keeps a journal of renames.
void copyPermissions(const fs::path&, std::FILE*) {} // A file takes those of its folder.

bool isReadOnly(const fs::path& path) {
  constexpr int kExists = 0, kWritable = 2;
  return _waccess(path.c_str(), kExists) == 0 && _waccess(path.c_str(), kWritable) != 0;
}

// Windows itself refuses to replace a file that the shell holds open.
bool isStandardInput(const fs::path&) { return false; }

// Save folders lie inside the user's profile, which is private already.
bool makePrivateFolder(const fs::path& folder) { return _wmkdir(folder.c_str()) == 0; }

int openToLock(const fs::path& path) {
  return _wopen(path.c_str(), _O_RDWR | _O_CREAT, _S_IREAD | _S_IWRITE);
}
bool tryLock(int descriptor) { return _locking(descriptor, _LK_NBLCK, 1) == 0; }
void closeLock(int descriptor) { _close(descriptor); }

void writeLabel(const fs::path& path, const std::string& label) {
  std::ofstream(fs::absolute(path) += ":pcat") << label;
}

std::string readLabel(const fs::path& path) {
  std::ifstream stream(fs::absolute(path) += ":pcat");
  std::string label;
  std::getline(stream, label);
  return label;
}

#else

constexpr const char* kLabelName = "user.pcat";

std::FILE* openFile(const fs::path& path, const std::string& mode) {
  return std::fopen(path.c_str(), mode.c_str());
}

bool syncFile(std::FILE* file) { return fsync(fileno(file)) == 0; }

void syncFolder(const fs::path& folder) {
  // Some file systems cannot do this, and the file is whole either way.
  if (const int descriptor = open(folder.c_str(), O_RDONLY); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

void copyPermissions(const fs::path& original, std::FILE* file) {
  struct stat old {};
  if (stat(original.c_str(), &old) != 0)
    return;
  // Only root can give a file away, but anyone can pass it to a group that they are in.
  for (const uid_t owner : {old.st_uid, geteuid()})
    if (fchown(fileno(file), owner, old.st_gid) == 0)
      break;
  fchmod(fileno(file), old.st_mode & 07777);
}

bool isReadOnly(const fs::path& path) {
  // Root may write to anything, so the mode is asked too.
  struct stat file {};
  return stat(path.c_str(), &file) == 0 &&
         ((file.st_mode & 0222) == 0 || faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0);
}

bool isStandardInput(const fs::path& path) {
  struct stat input {};
  struct stat file {};
  return fstat(STDIN_FILENO, &input) == 0 && stat(path.c_str(), &file) == 0 &&
         input.st_dev == file.st_dev && input.st_ino == file.st_ino;
}

bool makePrivateFolder(const fs::path& folder) { return mkdir(folder.c_str(), 0700) == 0; }

int openToLock(const fs::path& path) {
  return open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
}
bool tryLock(int descriptor) { return flock(descriptor, LOCK_EX | LOCK_NB) == 0; }
void closeLock(int descriptor) { close(descriptor); }

void writeLabel(const fs::path& path, const std::string& label) {
#ifdef __APPLE__
  setxattr(path.c_str(), kLabelName, label.data(), label.size(), 0, 0);
#else
  setxattr(path.c_str(), kLabelName, label.data(), label.size(), 0);
#endif
}

std::string readLabel(const fs::path& path) {
  std::string label(256, '\0');
#ifdef __APPLE__
  const ssize_t size = getxattr(path.c_str(), kLabelName, label.data(), label.size(), 0, 0);
#else
  const ssize_t size = getxattr(path.c_str(), kLabelName, label.data(), label.size());
#endif
  label.resize(std::max<ssize_t>(size, 0));
  return label;
}

#endif

} // namespace pcat::formats::os
