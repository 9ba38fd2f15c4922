// The bedrock, drawn cell by cell so that it reads as one mass: only what is open to the air is
// rounded, lit or trimmed.
#include "view/canvas/motion.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"
#include "view/terrain/terrain.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

constexpr double kCornerRadius = 3;

/// A cell of bedrock that the theme draws.
struct Piece {
  CellPos place;
  Material material;
  Outline shape;
  bool square;
  OpenSides open;

  bool rounded() const { return square && (open.above || open.below) && (open.left || open.right); }
};

std::vector<Piece> piecesInView(const Scene& scene) {
  std::vector<Piece> pieces;
  scene.forEachCell(1, [&](CellPos place) {
    const Cell cell = shownCell(scene.level, place);
    if (isBedrock(cell.tile) && groundLook(scene, place) == Look::plain)
      pieces.push_back({place, cell.material, outlineOf(cell.tile), !isSlope(cell.tile),
                        openSidesOf(scene.level, place)});
  });
  return pieces;
}

Colour bodyColour(const Scene& scene, Material material) {
  return material == kIce ? kIceColour : material == kRubber ? kRubberColour : scene.palette.ground;
}

/// Each row of plain squares is one rectangle.
void drawCores(const Scene& scene, const std::vector<Piece>& pieces) {
  const auto plain = [](const Piece& piece) { return piece.square && !piece.rounded(); };

  for (std::size_t first = 0, last = 0; first < pieces.size(); first = ++last) {
    if (!plain(pieces[first]))
      continue;
    while (last + 1 < pieces.size() && plain(pieces[last + 1]) &&
           pieces[last + 1].material == pieces[first].material &&
           pieces[last + 1].place == CellPos{pieces[last].place.column + 1, pieces[last].place.row})
      ++last;
    const Box run = pieces[first].place.box().joined(pieces[last].place.box());
    const Colour colour = bodyColour(scene, pieces[first].material);
    scene.canvas.rect(scene.projection.toScreen(run), colour);
  }
}

void drawRoundedBlock(Canvas& canvas, const Piece& piece, Colour colour) {
  const std::array open{piece.open.left, piece.open.above, piece.open.right, piece.open.below};
  constexpr std::array<Point, 4> kCorners{{{0, 0}, {16, 0}, {16, 16}, {0, 16}}};
  std::array<Point, 20> outline;
  std::size_t count = 0;
  for (int corner = 0; corner < 4; ++corner) {
    const Point hub = mix(kCorners[corner], {8, 8}, kCornerRadius / 8);
    if (!open[corner] || !open[(corner + 1) % 4])
      outline[count++] = kCorners[corner];
    else
      for (int step = 0; step <= 4; ++step)
        outline[count++] = hub + toward(kPi * (1 + corner / 2.0 + step / 8.0)) * kCornerRadius;
  }
  canvas.polygon({outline.data(), count}, colour);
}

void drawBody(const Scene& scene, const Piece& piece) {
  const Colour colour = bodyColour(scene, piece.material);
  const Outline& shape = piece.shape;
  if (piece.rounded()) {
    drawRoundedBlock(scene.canvas, piece, colour);
  } else if (!piece.square) {
    scene.canvas.quad(shape.topLeft, shape.topRight, shape.bottomRight, shape.bottomLeft, colour);
    if (shape.bottomLeft.y != shape.bottomRight.y)
      scene.canvas.fringe(shape.bottomRight, shape.bottomLeft, colour);
  }
}

/// A paler line just inside each open wall and ceiling.
void drawRims(const Scene& scene, const Piece& piece) {
  if (!piece.square)
    return;
  const Colour colour = scene.options.highContrast ? kWhite
                        : piece.material == kStone
                            ? lighter(scene.palette.pattern, 0.06)
                            : lighter(bodyColour(scene, piece.material), 0.5);
  const auto inset = [](bool open) { return open ? kCornerRadius : 0; };
  const double top = inset(piece.open.above);
  const double left = inset(piece.open.left);
  const double height = 16 - top - inset(piece.open.below);
  if (piece.open.left)
    scene.canvas.rect({0, top, 1.2, height}, colour);
  if (piece.open.right)
    scene.canvas.rect({14.8, top, 1.2, height}, colour);
  if (piece.open.below)
    scene.canvas.rect({left, 14.8, 16 - left - inset(piece.open.right), 1.2}, colour);
}

void drawGroundDetail(const Scene& scene, const Piece& piece) {
  Canvas& canvas = scene.canvas;
  if (piece.material == kIce) {
    const double slide = 4 * chance(piece.place.column, piece.place.row);
    const Colour glint = faded(kWhite, piece.open.above ? 0.6 : 0.3);
    if (piece.square && !piece.open.above && !piece.rounded() && slide > 1.8)
      canvas.triangle({0, slide > 2.9 ? 0.0 : 16}, {16, 0}, {16, 16},
                      faded(rgb(0x4fb4e8), 0.06 * slide));
    if (piece.square && (piece.open.above || slide < 0.6)) {
      canvas.stroke({{2.5 + slide, 12}, {8.5 + slide, 5}}, 1.6, glint);
      canvas.stroke({{7 + slide, 11.5}, {10 + slide, 8}}, 0.7, glint);
    }
  } else if (piece.material == kRubber) {
    const double boing = ringing(scene.recent.since(EventKind::rubberBounce, piece.place));
    if (piece.square) {
      canvas.circle({8, 8.4}, 4.6 + 1.8 * boing, darker(kRubberColour, 0.22));
      canvas.circle({8, 8.2}, 2.6 + 1.8 * boing, lighter(kRubberColour, 0.45));
    }
  } else if (piece.square && !scene.options.highContrast) {
    canvas.setSmoothing(false);
    artOf(scene.level.info().theme).drawGroundDetail(scene, piece.place);
    canvas.setSmoothing(true);
  }
}

/// A strip that hangs from the top of a piece, and ends in a round cap at a cliff.
void drawStrip(const Scene& scene, const Piece& piece, const Trim& trim, Colour colour) {
  Canvas& canvas = scene.canvas;
  const Outline& shape = piece.shape;
  const double cap = std::min(trim.depth + trim.scallop / 2, 2 * kCornerRadius) / 2;
  const double from = piece.square && piece.open.left ? cap - 0.3 : 0;
  const double to = piece.square && piece.open.right ? 16.3 - cap : 16;
  const int steps = trim.scallop > 0 ? std::max(2, static_cast<int>(trim.lobes)) *
                                           (2 + scene.projection.tile() / 30)
                                     : 1;
  const auto hem = [&](double x) {
    const double lobe = std::abs(std::sin(kPi * (x / 16 * trim.lobes + trim.shift)));
    const double y = shape.topAt(x) + trim.depth + trim.scallop * lobe;
    return Point{x, !piece.open.below ? y : std::min(y, shape.bottomAt(x))};
  };
  const auto top = [&](double x) { return Point{x, shape.topAt(x)}; };
  canvas.triangle(top(8), top(from), hem(from), colour);
  canvas.triangle(top(8), top(to), hem(to), colour);
  for (int step = 0; step < steps; ++step) {
    const Point a = hem(std::clamp(16.0 * step / steps, from, to));
    const Point b = hem(std::clamp(16.0 * (step + 1) / steps, from, to));
    canvas.triangle(top(8), a, b, colour);
    if (std::abs(a.y - b.y) > 0.01)
      canvas.fringe(b, a, colour);
  }
  for (const double end : {from, to})
    if (end != 0 && end != 16)
      canvas.ellipse({end, hem(end).y / 2}, {cap, hem(end).y / 2}, colour);
}

void drawBand(const Scene& scene, const Piece& piece, bool underWater) {
  Canvas& canvas = scene.canvas;
  const ThemeArt& theme = artOf(scene.level.info().theme);
  const bool dressed = piece.material == kStone && !scene.options.highContrast;
  const auto tint = [&](Colour dry) {
    return underWater && dressed ? mix(dry, kWaterColour, 0.55) : dry;
  };
  const Colour colour = piece.material == kStone ? tint(scene.palette.band)
                                                 : lighter(bodyColour(scene, piece.material), 0.6);
  if (dressed)
    drawStrip(scene, piece, theme.top.shade, tint(theme.top.shadeColour));
  drawStrip(scene, piece, dressed ? theme.top.band : Trim{2}, colour);

  const Outline& shape = piece.shape;
  const double spacing = dressed ? theme.top.jointSpacing : 0;
  for (int joint = 0; spacing > 0 && joint * spacing < 15; ++joint) {
    const double x = joint * spacing;
    const bool due = spacing <= 16 || piece.place.column % 2 == 0;
    if (due && (x > 0 || !piece.open.left))
      canvas.rect({x, shape.topAt(x) + 1, 0.6, theme.top.band.depth - 1}, darker(colour, 0.18));
  }

  // The light that catches the very top.
  const Point from = shape.topLeft + Point{piece.square && piece.open.left ? 2.0 : 0, 0};
  const Point to = shape.topRight - Point{piece.square && piece.open.right ? 2.0 : 0, 0};
  const Colour shine = lighter(colour, 0.3);
  canvas.quad(from, to, to + Point{0, 1.1}, from + Point{0, 1.1}, shine);
  if (from.y != to.y)
    canvas.fringe(from, to, shine);
}

/// The band goes on whichever side a cat can stand on: the underside, where gravity is reversed.
void drawFloors(const Scene& scene, const Piece& piece) {
  const auto [column, row] = piece.place;
  if (piece.open.above && shownZone(scene.level, {column, row - 1}) != Zone::reversed) {
    const auto local = scene.at(piece.place);
    drawBand(scene, piece,
             zoneBehind(scene.level, {column, piece.square ? row - 1 : row}) == Zone::water);
  }
  const bool underside = piece.open.below || piece.shape.bottomAt(8) < 16;
  if (underside && shownZone(scene.level, {column, row + 1}) == Zone::reversed) {
    Piece turned = piece;
    turned.shape = flipped(piece.shape);
    turned.open.below = piece.open.above;
    const auto local = scene.at(piece.place);
    const Canvas::Local upsideDown(scene.canvas, {0, 16}, {1, -1});
    drawBand(scene, turned, false);
  }
}

} // namespace

void drawGround(const Scene& scene) {
  const std::vector<Piece> pieces = piecesInView(scene);
  drawCores(scene, pieces);
  for (const Piece& piece : pieces) {
    const auto local = scene.at(piece.place);
    drawBody(scene, piece);
    drawGroundDetail(scene, piece);
    drawRims(scene, piece);
  }
  drawMaterialGround(scene);
  for (const Piece& piece : pieces)
    drawFloors(scene, piece);
}

void drawAllClutter(const Scene& scene) {
  const ThemeArt& theme = artOf(scene.level.info().theme);
  scene.forEachCell(2, [&](CellPos place) {
    const Cell cell = shownCell(scene.level, place);
    const CellPos above{place.column, place.row - 1};
    if (cell.tile != Tile::block || cell.material != kStone ||
        shownCell(scene.level, above).tile != Tile::air || scene.isIndoors(above) ||
        groundLook(scene, place) != Look::plain || lookBehind(scene.level, above) != Look::plain ||
        shownZone(scene.level, above) == Zone::water ||
        shownZone(scene.level, above) == Zone::reversed)
      return;
    const auto local = scene.at(place);
    theme.drawClutter(scene, place);
  });
}

} // namespace pcat::view
