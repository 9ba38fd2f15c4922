#include "ui/editor/swatches.hpp"

#include "view/tileset.hpp"

namespace pcat::ui {
namespace {

// In pixels. A swatch of any other size is not worth painting.
constexpr int kSmallestSwatch = 2;
constexpr int kLargestSwatch = 2048;

/// Past this, all swatches are dropped, and those still wanted are painted again.
constexpr std::size_t kMostSwatchPixels = 8'000'000;

constexpr Colour kSky = view::rgb(0x9fcbe3);

view::Picture pictureOf(const editor::Piece& piece, int side) {
  if (piece.isScenery()) {
    const editor::Area area = editor::sceneryStandingAt(piece.scenery, {}).area;
    return view::paintSwatch(Prop{piece.scenery, boxAt({}, area.box().size())}, side);
  }
  if (piece == editor::Piece::of(Tile::block))
    return view::paintLump(Look::plain, side);
  switch (piece.layer) {
  case editor::Layer::zones:
    return view::paintSwatch(static_cast<Zone>(piece.glyph), side);
  case editor::Layer::looks:
    return view::paintLump(static_cast<Look>(piece.glyph), side);
  case editor::Layer::tiles:
    break;
  }
  return view::paintSwatch(static_cast<Tile>(piece.glyph), side);
}

} // namespace

void Swatches::draw(const Painter& painter, const editor::Piece& piece, const Rect& square,
                    double opacity) const {
  view::Canvas& canvas = painter.canvas;
  const Point corner = canvas.toScreen(square.corner());
  const double width = std::round(canvas.toScreen({square.right(), square.top}).x - corner.x);
  if (width < kSmallestSwatch || width > kLargestSwatch)
    return;
  const auto side = static_cast<int>(width);
  if (pixelsKept_ > kMostSwatchPixels) {
    images_.clear();
    pixelsKept_ = 0;
  }
  view::SharedImage& image = images_[{piece.layer, piece.glyph, piece.scenery, side}];
  if (!image) {
    image = view::toImage(pictureOf(piece, side));
    pixelsKept_ += image->pixels.size();
  }
  canvas.image(image, corner + Point{0.5, 0.5}, view::faded(view::kWhite, opacity));
}

void Swatches::drawOnSky(const Painter& painter, const editor::Piece& piece,
                         const Rect& square) const {
  painter.canvas.roundedRect(square, square.width * 0.2, kSky);
  draw(painter, piece, square.grown(-square.width * (piece.isScenery() ? 0.05 : 0.13)));
}

} // namespace pcat::ui
