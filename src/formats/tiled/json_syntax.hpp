#pragma once

#include "formats/tiled/element.hpp"

namespace pcat::formats::tiled {

/// Reads any JSON object as it stands. A plain value becomes an attribute, and a list of them one
/// attribute with commas. An object becomes a child whose tag is its key, and each object in a list
/// a child whose tag is the list's key and "[]". Throws `InputError`.
Element parseJsonSyntax(std::string_view text, std::string_view file);

} // namespace pcat::formats::tiled
