#include "ui/editor/swatches.hpp"

#include "ui/editor/sfml_compat.hpp"
#include "view/tileset.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace pcat::ui {
namespace {

constexpr int kSide = 128;
constexpr Colour kSky = view::rgb(0x9fcbe3);

view::Picture pictureOf(const editor::Piece& piece) {
  if (piece.isScenery()) {
    const editor::Area area = editor::sceneryStandingAt(piece.scenery, {}).area;
    return view::paintSwatch(Prop{piece.scenery, boxAt({}, area.box().size())}, kSide);
  }
  if (piece == editor::Piece::of(Tile::block))
    return view::paintLump(Look::plain, kSide);
  switch (piece.layer) {
  case editor::Layer::zones:
    return view::paintSwatch(static_cast<Zone>(piece.glyph), kSide);
  case editor::Layer::looks:
    return view::paintLump(static_cast<Look>(piece.glyph), kSide);
  case editor::Layer::tiles:
    break;
  }
  return view::paintSwatch(static_cast<Tile>(piece.glyph), kSide);
}

std::unique_ptr<sf::Texture> textureOf(const view::Picture& picture) {
  auto texture = std::make_unique<sf::Texture>();
  if (!compat::resize(*texture, {kSide, kSide}))
    throw std::runtime_error("the display cannot keep a picture");
  // Smoothing mixes in the colour of clear pixels, unless each is multiplied by its opacity.
  std::vector<std::uint8_t> bytes;
  for (const Colour pixel : picture.pixels) {
    for (const int channel : {pixel.red, pixel.green, pixel.blue})
      bytes.push_back(static_cast<std::uint8_t>(channel * pixel.alpha / 255));
    bytes.push_back(pixel.alpha);
  }
  texture->update(bytes.data());
  texture->setSmooth(true);
  return texture;
}

} // namespace

Swatches::Swatches() = default;
Swatches::~Swatches() = default;

void Swatches::draw(const Painter& painter, const editor::Piece& piece, const Rect& square,
                    double opacity) const {
  view::Canvas& canvas = painter.canvas;
  canvas.flush();
  std::unique_ptr<sf::Texture>& texture = textures_[{piece.layer, piece.glyph, piece.scenery}];
  if (!texture)
    texture = textureOf(pictureOf(piece));

  const auto level = static_cast<std::uint8_t>(255 * opacity);
  const auto corner = [&](float right, float down) {
    const Point at =
        canvas.toScreen(square.corner() + Point{square.width * right, square.height * down});
    return sf::Vertex{sf::Vector2f{static_cast<float>(at.x), static_cast<float>(at.y)},
                      sf::Color{level, level, level, level},
                      sf::Vector2f{kSide * right, kSide * down}};
  };
  const std::array corners{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
  sf::RenderStates states{texture.get()};
  states.blendMode = {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
  canvas.target().draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

void Swatches::drawOnSky(const Painter& painter, const editor::Piece& piece,
                         const Rect& square) const {
  painter.canvas.roundedRect(square, square.width * 0.2, kSky);
  draw(painter, piece, square.grown(-square.width * (piece.isScenery() ? 0.05 : 0.13)));
}

} // namespace pcat::ui
