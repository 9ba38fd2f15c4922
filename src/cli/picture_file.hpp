#pragma once

#include "view/canvas/picture.hpp"

#include <string>

namespace pcat::cli {

/// Writes a PNG file. Throws `formats::InputError`.
void save(const view::Picture& picture, const std::string& file);

} // namespace pcat::cli
