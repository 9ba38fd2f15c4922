#include "cli/picture_file.hpp"

#include "formats/input_error.hpp"
#include "formats/png.hpp"

#include <fstream>

namespace pcat::cli {

void save(const view::Picture& picture, const std::string& file) {
  static_assert(sizeof(view::Colour) == 4, "a PNG has four bytes for each pixel");
  const std::span bytes{reinterpret_cast<const std::uint8_t*>(picture.pixels.data()),
                        sizeof(view::Colour) * picture.pixels.size()};
  std::ofstream out(file, std::ios::binary);
  if (!out)
    throw formats::InputError(file, 0, "cannot be written: check its folder and permissions");
  out << formats::encodePng(bytes, picture.size.width);
  out.close();
  if (!out)
    throw formats::InputError(file, 0, "was not written in full: the disk may be full");
}

} // namespace pcat::cli
