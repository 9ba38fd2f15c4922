// The two ways to paint a window: through OpenGL, and in memory.
#ifdef __linux__

#include "desktop.hpp"
#include "formats/source/level_source.hpp"
#include "support/catch.hpp"
#include "ui/window/gpu_surface.hpp"
#include "ui/window/sfml_compat.hpp"
#include "view/canvas/picture.hpp"
#include "view/stage.hpp"
#include "view/thumbnail.hpp"

#include <SFML/Graphics/Image.hpp>

namespace pcat::test {
namespace {

constexpr view::Size kSurfaceSize{640, 360};

/// While it lives, this program's own windows open on a display with no screen.
class OwnDisplay {
public:
  OwnDisplay() {
    if (const char* before = std::getenv("DISPLAY"))
      before_ = before;
    setenv("DISPLAY", display_.name().c_str(), 1);
  }
  OwnDisplay(const OwnDisplay&) = delete;
  OwnDisplay& operator=(const OwnDisplay&) = delete;
  ~OwnDisplay() { before_ ? setenv("DISPLAY", before_->c_str(), 1) : unsetenv("DISPLAY"); }

private:
  VirtualDisplay display_{"1280x1024"};
  std::optional<std::string> before_;
};

/// The share of pixels that a person could tell apart.
double shareThatDiffers(const view::Picture& picture, const sf::Image& image) {
  const auto* const colours = reinterpret_cast<const view::Colour*>(image.getPixelsPtr());
  int differing = 0;
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
    const view::Colour a = picture.pixels[i];
    const view::Colour b = colours[i];
    if (std::max(
            {std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) > 6)
      ++differing;
  }
  return differing / static_cast<double>(picture.pixels.size());
}

} // namespace

TEST_CASE("OpenGL paints the same picture as the processor", "[window]") {
  static const OwnDisplay display; // The driver still talks to it as the program ends.
  sf::RenderWindow window;
  ui::compat::openWindowed(window, sf::Vector2u(kSurfaceSize.width, kSurfaceSize.height), "",
                           sf::Style::Default);
  ui::GpuSurface surface{window};
  const view::Font font;
  for (std::size_t index = 0; index < formats::builtInLevels().size(); index += 9) {
    const Level level =
        formats::buildLevel(formats::parseLevelText(formats::builtInLevels()[index].text, ""));
    INFO(level.info().name);
    const Tuning tuning = level.ownTuning().tuning();
    const World world = startWorld(level, tuning);
    const view::Moment moment{world, world, tuning};
    view::Stage stage{level};
    stage.advance(moment, kSurfaceSize, 0);
    const view::Thumbnail thumbnail;
    const auto draw = [&](view::Canvas& canvas, view::Point) {
      stage.draw(canvas, font, moment);
      thumbnail.draw(canvas, font, {500, 20, 120, 70}, level);
      font.draw(canvas, "Miaow, ニャー", {20, 30},
                {.size = 40, .colour = view::faded(view::kGold, 0.7), .outline = view::kInk});
    };

    // Twice, so that both of the window's buffers hold it.
    for (int frame = 0; frame < 2; ++frame) {
      view::Canvas canvas{surface.target()};
      draw(canvas, {});
      surface.show();
    }
    sf::Texture copy;
    REQUIRE(ui::compat::resize(copy, window.getSize()));
    copy.update(window);
    CHECK(shareThatDiffers(view::paint(kSurfaceSize, draw), copy.copyToImage()) < 0.01);
  }
}

TEST_CASE("the game runs on a desktop that shares no memory with it", "[window]") {
  Desktop desktop{"640x360", {"-extension", "MIT-SHM"}};
  desktop.start({"play", "first-steps"});
  desktop.awaitScreen("First Steps");
  desktop.keys({"Escape"});
  desktop.awaitScreen("Paused");
  CHECK(desktop.closeWindow() == 0);
}

} // namespace pcat::test

#endif
