#pragma once

#include "formats/pack/pack_files.hpp"
#include "formats/source/pack.hpp"

namespace pcat::formats {

struct OpenedPack {
  SharedPack pack;                   ///< Its levels are those that can be played, if any.
  std::vector<std::string> problems; ///< One for each level that cannot, which it names.
};

/// Reads a folder or a zip. Throws `InputError` if the pack as a whole is bad, or holds no level.
OpenedPack readPack(const std::filesystem::path& path);

} // namespace pcat::formats
