#include "cli/picture_file.hpp"

#include "formats/input_error.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"
#include "support/temp_folder.hpp"

#include <SFML/Graphics/Image.hpp>

#include <cstring>

using namespace pcat;
using namespace pcat::view;

namespace {

void save(const Picture& picture, const std::string& file) {
  cli::save(picture, formats::OutputFile(file, formats::pictureOutput(), {}, false));
}

} // namespace

TEST_CASE("a picture that cannot be written is an error", "[picture]") {
  const test::TempFolder folder;
  const Picture picture({4, 4});
  CHECK_NOTHROW(save(picture, (folder.path() / "fine.png").string()));
  CHECK_THROWS_AS(save(picture, (folder.path() / "no/folder.png").string()), formats::InputError);
#ifdef __linux__
  std::filesystem::create_symlink("/dev/full", folder.path() / "full.png");
  CHECK_THROWS_AS(save(picture, (folder.path() / "full.png").string()), std::system_error);
#endif
}

TEST_CASE("a saved picture reads back with every pixel as it was", "[picture]") {
  const test::TempFolder folder;
  const std::string file = (folder.path() / "noise.png").string();
  Picture picture(GENERATE(Size{1, 1}, Size{3, 200}, Size{301, 77}));
  std::mt19937 noise{1};
  for (Colour& pixel : picture.pixels)
    pixel = std::bit_cast<Colour>(static_cast<std::uint32_t>(noise()));
  save(picture, file);

  sf::Image image;
  REQUIRE(image.loadFromFile(file));
  REQUIRE(static_cast<int>(image.getSize().x) == picture.size.width);
  REQUIRE(static_cast<int>(image.getSize().y) == picture.size.height);
  CHECK(std::memcmp(image.getPixelsPtr(), picture.pixels.data(), 4 * picture.pixels.size()) == 0);
}
