#include "formats/tiled/signature.hpp"

#include "formats/input_error.hpp"
#include "formats/tiled/tileset_layout.hpp"
#include "formats/words.hpp"

namespace pcat::formats::tiled {
namespace {

constexpr std::string_view kBeforeChecksum = "\"pcat ";

/// The tags of an element's children, apart from its properties.
std::string partsOf(const Element& element) {
  std::string tags;
  for (const Element& child : element.children)
    if (child.tag != "properties")
      tags += child.tag + ' ';
  return tags;
}

/// pcat 0.1 signed nothing. It wrote one tileset and one layer, and left out the version that Tiled
/// adds whenever it saves.
bool isFromFirstRelease(const Element& map) {
  const std::string parts = partsOf(map);
  if (map.find("generator") || map.find("tiledversion") || map.string("nextlayerid") != "2" ||
      (parts != "tileset layer " && parts != "layer tileset "))
    return false;
  const Element& tileset = *map.child("tileset");
  const Element* picture = tileset.child("image");
  return picture && picture->string("source").starts_with(kPictureStem) &&
         tileset.string("name") == "pcat" && tileset.string("tilecount") == "48" &&
         !map.child("layer")->child("properties");
}

} // namespace

std::pair<std::string, std::string> blankSignature() {
  return {"generator", "pcat " + writeHash(0)};
}

std::string signedMap(std::string text) {
  const std::size_t at = text.find(kBeforeChecksum) + kBeforeChecksum.size();
  const std::size_t digits = writeHash(0).size();
  text.replace(at, digits, writeHash(0));
  text.replace(at, digits, writeHash(checksum(text)));
  return text;
}

bool isUneditedMap(std::string_view text) {
  if (text.find(kBeforeChecksum) != std::string_view::npos && signedMap(std::string(text)) == text)
    return true;
  try {
    return isFromFirstRelease(parseDocument(text, ""));
  } catch (const InputError&) {
    return false;
  }
}

} // namespace pcat::formats::tiled
