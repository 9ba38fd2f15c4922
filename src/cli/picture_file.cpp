#include "cli/picture_file.hpp"

#include "formats/input_error.hpp"
#include "formats/png.hpp"
#include "formats/text.hpp"

namespace pcat::cli {

void checkPictureName(const std::string& name) {
  if (!formats::lowercase(name).ends_with(".png"))
    throw formats::InputError(name, 0, "the name of a picture must end in .png");
}

formats::OutputFile pictureFile(const std::string& name, const formats::Inputs& inputs,
                                bool force) {
  checkPictureName(name);
  return {name, formats::pictureOutput(), inputs, force};
}

void save(const view::Picture& picture, const formats::OutputFile& file) {
  static_assert(sizeof(view::Colour) == 4, "a PNG has four bytes for each pixel");
  const std::span bytes{reinterpret_cast<const std::uint8_t*>(picture.pixels.data()),
                        sizeof(view::Colour) * picture.pixels.size()};
  file.write(formats::encodePng(bytes, picture.size.width));
}

} // namespace pcat::cli
