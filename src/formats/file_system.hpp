#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

// What pcat needs of files that <filesystem> lacks, for each operating system. A call that fails
// leaves the cause in `errno`.

namespace pcat::formats::os {

/// Opens a file for writing with the mode "wb" or "wbx" of `fopen`, or returns null.
std::FILE* openFile(const std::filesystem::path& path, const std::string& mode);

/// These return once the file's bytes, or the folder's list of names, are on the disk.
bool syncFile(std::FILE* file);
void syncFolder(const std::filesystem::path& folder);

/// Gives `file` the permissions of `original`, and its owner as far as this user may.
void copyPermissions(const std::filesystem::path& original, std::FILE* file);

/// Whether the file is there and is marked read-only, or this user may not write to it.
bool isReadOnly(const std::filesystem::path& path);

/// Whether standard input was redirected from this file.
bool isStandardInput(const std::filesystem::path& path);

/// Makes one folder that only this user can enter.
bool makePrivateFolder(const std::filesystem::path& folder);

/// A descriptor for `tryLock`, or -1. Closing it lets go of the lock.
int openToLock(const std::filesystem::path& path);
bool tryLock(int descriptor);
void closeLock(int descriptor);

/// A label is a short text that is kept with a file, but is no part of its content: an extended
/// attribute, or on Windows a named stream. A copy of the file may lack it, and some file systems
/// keep none, and then it reads as empty.
void writeLabel(const std::filesystem::path& path, const std::string& label);
std::string readLabel(const std::filesystem::path& path);

} // namespace pcat::formats::os
