#pragma once

#include "formats/saves/folders.hpp"
#include "ui/workshop/gallery.hpp"

namespace pcat::ui {

/// The face of a level's file or a pack. One that cannot be read says so.
CardFace faceOf(const std::filesystem::path& path, const formats::Folders& folders);

/// A card for the same.
GalleryCard cardOf(const std::filesystem::path& path, const formats::Folders& folders,
                   std::function<void()> choose);

} // namespace pcat::ui
