#include "fuzz.hpp"

#include "formats/tiled/element.hpp"
#include "formats/tiled/level_from_map.hpp"

#include <algorithm>

using namespace pcat::formats;

namespace {

/// A map can name any file. The fuzzer keeps to those in its own folder.
bool namesOtherFolder(const tiled::Element& element) {
  const std::string paths = element.string("source") + element.string("template");
  return paths.find_first_of("/\\") != std::string::npos ||
         std::any_of(element.children.begin(), element.children.end(), namesOtherFolder);
}

} // namespace

void fuzz(std::string_view text) {
  const std::string file = "fuzz.tmx";
  if (!namesOtherFolder(tiled::parseDocument(text, file)))
    buildLevel(tiled::levelFromMap(tiled::readMap(text, file), std::vector<std::string>{}));
}
