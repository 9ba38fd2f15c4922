#pragma once

#include "formats/tiled/element.hpp"

// A map that pcat writes has the attribute generator="pcat CHECKSUM". Tiled drops it when it saves,
// and any other edit makes it false, so it tells a map that holds nobody's work.

namespace pcat::formats::tiled {

/// The attribute, with room for the checksum. It must come before any text of the user's.
std::pair<std::string, std::string> blankSignature();

/// Fills it in.
std::string signedMap(std::string text);

/// Whether the text is a map just as pcat wrote it.
bool isUneditedMap(std::string_view text);

} // namespace pcat::formats::tiled
