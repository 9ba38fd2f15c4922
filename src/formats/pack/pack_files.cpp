#include "formats/pack/pack_files.hpp"

#include "formats/input_error.hpp"
#include "formats/name_order.hpp"
#include "formats/pack/zip.hpp"
#include "formats/tiled/level_from_map.hpp"

#include <fmt/core.h>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

bool hasExtension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, lowercase(file.extension().string())) > 0;
}

/// Hidden files, and what macOS puts in each zip.
bool isClutter(const fs::path& name) {
  return std::any_of(name.begin(), name.end(), [](const fs::path& part) {
    return (part.string().starts_with('.') && part != "..") || part == "__MACOSX";
  });
}

bool isManifest(const fs::path& name) { return lowercase(name.string()) == kManifestName; }

/// Levels, manifests, and the tilesets and templates of maps.
bool isOfUse(const fs::path& name) {
  return isLevelFile(name) || isManifest(name.filename()) ||
         hasExtension(name, {".tsx", ".tsj", ".tx", ".tj"});
}

std::string keyOf(const fs::path& path) { return path.lexically_normal().generic_string(); }

/// A name within the archive, whatever its archiver put before it: "/", "./" or "../".
std::string withinArchive(const std::string& name) {
  return (fs::path{"/"} / fs::path{name}.relative_path())
      .lexically_normal()
      .relative_path()
      .generic_string();
}

/// The folder that all the names are in, with its '/', taken off each of them.
std::string takeCommonFolder(std::vector<std::string>& names) {
  std::string folder = names.empty() ? "" : names.front();
  for (const std::string& name : names)
    folder.erase(std::ranges::mismatch(folder, name).in1, folder.end());
  folder.resize(folder.rfind('/') + 1);
  for (std::string& name : names)
    name.erase(0, folder.size());
  return folder;
}

/// A manifest may leave the extension out, and have another letter case.
bool answersTo(const std::string& level, std::string listed) {
  std::ranges::replace(listed, '\\', '/');
  const std::string name = lowercase(level);
  listed = lowercase(keyOf(listed));
  return name == listed || name.substr(0, name.rfind('.')) == listed;
}

} // namespace

bool isPack(const fs::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored) || hasExtension(path, {".zip"});
}

bool isLevelFile(const fs::path& file) {
  return hasExtension(file, {".level"}) || tiled::syntaxOf(file);
}

PackFiles::PackFiles(fs::path pack) : pack_(std::move(pack)), root_(pack_) {
  std::error_code ignored;
  std::vector<std::string> names = is_directory(pack_, ignored) ? listFolder() : readZip();
  if (const std::string folder = takeCommonFolder(names); !folder.empty())
    root_ /= folder;
  if (const auto found = std::ranges::find_if(names, isManifest); found != names.end())
    manifest_ = parseManifest(bytesOf(*found), pathOf(*found).string());

  std::erase_if(names, [&](const std::string& name) {
    // JSON is also what tilesets, and the files of other programs, are written in.
    return !isLevelFile(name) ||
           (hasExtension(name, {".json"}) && bytesOf(name).find("\"layers\"") == std::string::npos);
  });
  if (names.size() > kMostPackLevels)
    throw InputError(
        pack_.string(), 0,
        fmt::format("the pack has {} levels, and the limit is {}", names.size(), kMostPackLevels));
  putInOrder(std::move(names));
}

void PackFiles::checkLimits(std::size_t files, std::uint64_t bytes) const {
  if (files > kMostPackFiles)
    throw InputError(pack_.string(), 0, "the pack is past the limit of 5,000 files");
  if (bytes > kMostPackBytes)
    throw InputError(pack_.string(), 0,
                     fmt::format("the pack is past the limit of {} MiB", kMostPackBytes >> 20));
}

std::vector<std::string> PackFiles::listFolder() {
  std::vector<std::string> names;
  std::size_t files = 0;
  std::uint64_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry{pack_, fs::directory_options::skip_permission_denied,
                                              error};
       !error && entry != fs::recursive_directory_iterator{}; entry.increment(error)) {
    const fs::path name = entry->path().lexically_relative(pack_);
    if (std::error_code ignored; isClutter(name)) {
      entry.disable_recursion_pending();
    } else if (isOfUse(name) && entry->is_regular_file(ignored)) {
      names.push_back(name.generic_string());
      bytes += entry->file_size(ignored);
    }
    checkLimits(++files, bytes);
  }
  if (error)
    throw InputError(pack_.string(), 0, "cannot read the folder: " + error.message());
  return names;
}

/// All the limits are checked before any file is unzipped.
std::vector<std::string> PackFiles::readZip() {
  std::error_code missing; // Opening it reports that.
  if (const std::uintmax_t size = fs::file_size(pack_, missing); !missing)
    checkLimits(0, size);
  const ZipReader zip{pack_};
  checkLimits(zip.count(), 0);

  std::map<std::string, std::size_t> wanted;
  std::uint64_t bytes = 0;
  for (std::size_t index = 0; index < zip.count(); ++index) {
    const ZipReader::Entry entry = zip.entry(index);
    if (const std::string name = withinArchive(entry.name); !isClutter(name) && isOfUse(name)) {
      wanted[name] = index;
      checkLimits(0, entry.size);
      checkLimits(0, bytes += entry.size);
    }
  }

  std::vector<std::string> names;
  std::map<std::string, std::string>& files = unzipped_.emplace();
  for (const auto& [name, index] : wanted) {
    names.push_back(name);
    try {
      files[keyOf(pathOf(name))] = zip.read(index, pathOf(name).string());
    } catch (const InputError&) {
      unreadable_[keyOf(pathOf(name))] = std::current_exception();
    }
  }
  return names;
}

void PackFiles::putInOrder(std::vector<std::string> names) {
  // Without its extension, "cave.level" comes before "cave 2.level".
  std::ranges::sort(names);
  std::ranges::stable_sort(names, comesBefore,
                           [](std::string_view name) { return name.substr(0, name.rfind('.')); });
  for (const std::string& listed : manifest_.order) {
    const auto matches = [&](const std::string& name) { return answersTo(name, listed); };
    auto found = std::ranges::find(names, listed);
    if (found == names.end())
      found = std::ranges::find_if(names, matches);
    if (found != names.end()) {
      levels_.push_back(*found);
      names.erase(found);
    } else if (std::ranges::none_of(levels_, matches)) {
      missing_.push_back(listed);
    }
  }
  levels_.insert(levels_.end(), names.begin(), names.end());
}

std::string PackFiles::name() const {
  if (!manifest_.name.empty())
    return manifest_.name;
  const fs::path path = (absolute(pack_) / "").lexically_normal().parent_path();
  return (unzipped_ ? path.stem() : path.filename()).string();
}

std::string PackFiles::bytesOf(const std::string& name) const {
  const std::string key = keyOf(pathOf(name));
  if (const auto failure = unreadable_.find(key); failure != unreadable_.end())
    std::rethrow_exception(failure->second);
  return unzipped_ ? unzipped_->at(key) : readFile(pathOf(name));
}

LevelText PackFiles::read(const std::string& level) const {
  const std::string file = pathOf(level).string();
  const std::string bytes = bytesOf(level);
  LevelText text =
      tiled::syntaxOf(level)
          ? tiled::levelFromMap(tiled::readMap(bytes, file, unzipped_ ? &*unzipped_ : nullptr), {})
          : parseLevelText(bytes, file);
  noteLikelyTypos(text);
  return text;
}

} // namespace pcat::formats
