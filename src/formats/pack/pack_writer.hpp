#pragma once

#include "formats/pack/manifest.hpp"

#include <functional>

// Making and changing a pack in a folder. All of it throws `InputError` and `std::system_error`.

namespace pcat::formats {

/// Makes an empty pack in a new folder under `parent`, and returns that.
std::filesystem::path makePack(const std::filesystem::path& parent, const Manifest& manifest);

/// `change` is given the manifest with every level of the pack in its order, and no others.
void changeManifest(const std::filesystem::path& pack,
                    const std::function<void(Manifest&)>& change);

/// Moves a level later in the order by `by` places, or as far as it can go.
void reorder(const std::filesystem::path& pack, const std::filesystem::path& level, int by);

/// The pack as a zip that needs no other file. A Tiled map goes in as the level that it makes.
std::string zipOf(const std::filesystem::path& pack);

} // namespace pcat::formats
