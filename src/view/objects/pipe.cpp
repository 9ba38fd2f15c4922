#include "sim/endless.hpp"
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCopper = rgb(0xe2713a);

/// A mass of pipe that is wider than this both ways is drawn as a bundle of single ones.
constexpr int kWidestPipe = 4;

constexpr int kJointEvery = 5; ///< Cells.

/// A length of upright pipe, or the part of it that lies between `from` and `to` across it.
struct Tube {
  double width;
  double length;
  double from;
  double to;
  bool cappedAbove;
  bool cappedBelow;
};

void drawShading(Canvas& canvas, const Tube& tube, double top, double height, double grown) {
  const auto stripe = [&](double left, double right, Colour colour) {
    left = std::max(left, tube.from == 0 ? -grown : tube.from);
    right = std::min(right, tube.to == tube.width ? tube.to + grown : tube.to);
    if (right > left)
      canvas.rect({left, top, right - left, height}, colour);
  };
  const double width = tube.width;
  stripe(-grown, 1 - grown, darker(kCopper, 0.7));
  stripe(1 - grown, width * 0.17, kCopper);
  stripe(width * 0.17, width * 0.3, lighter(kCopper, 0.42));
  stripe(width * 0.3, width * 0.7, kCopper);
  stripe(width * 0.7, width - 1 + grown, darker(kCopper, 0.22));
  stripe(width - 1 + grown, width + grown, darker(kCopper, 0.7));
}

/// A collar with warning stripes, from y = 0 down.
void drawCap(Canvas& canvas, const Tube& tube) {
  constexpr double kLip = 1;
  const double left = tube.from == 0 ? -kLip : tube.from;
  const double width = (tube.to == tube.width ? tube.to + kLip : tube.to) - left;
  canvas.rect({tube.from, 8, tube.to - tube.from, 2}, faded(kInk, 0.3));
  canvas.rect({left, 0, width, 8}, darker(kCopper, 0.7));
  drawShading(canvas, tube, 0.9, 6.2, kLip);
  canvas.rect({left, 2.4, width, 3.2}, kInk);
  for (int i = 0; tube.from + i * 8 < tube.to; ++i) {
    const double x = tube.from + i * 8 + 0.4;
    canvas.polygon({{x + 3.2, 2.4}, {x + 7.2, 2.4}, {x + 4, 5.6}, {x, 5.6}}, kGold);
  }
}

/// Where two lengths are bolted together, from y = 0 down.
void drawJoint(Canvas& canvas, const Tube& tube) {
  canvas.rect({tube.from, 0, tube.to - tube.from, 5}, darker(kCopper, 0.5));
  drawShading(canvas, tube, 0.7, 3.2, 0.6);
  for (int bolt = 0; tube.from + bolt * 8 < tube.to; ++bolt)
    canvas.rect({tube.from + bolt * 8 + 3.3, 1.6, 1.4, 1.4}, darker(kCopper, 0.6));
}

/// A wisp over an open end, to show that the pipe is hot.
void drawHeat(const Scene& scene, CellPos place) {
  const double age = cycle(scene.clock * 0.7 + chance(place.column, place.row));
  const Point root{8, -1 - 5 * age};
  scene.canvas.curve(root, root + Point{4 * wave(age, 1), -4}, root + Point{-1, -8}, 2.2, 0.4,
                     faded(kCream, 0.55 * std::sin(age * kPi)));
}

void drawTube(Canvas& canvas, const Tube& tube) {
  drawShading(canvas, tube, 0, tube.length, 0);
  if (tube.cappedAbove)
    drawCap(canvas, tube);
  if (tube.cappedBelow) {
    const Canvas::Local flipped(canvas, {0, tube.length}, {1, -1});
    drawCap(canvas, tube);
  }
}

CellPos stepped(CellPos place, CellPos way, int steps) {
  return {place.column + way.column * steps, place.row + way.row * steps};
}

/// How many cells in a row from `place` along `way` pass `test`, up to one more than the widest.
template <typename Test>
int runFrom(CellPos place, CellPos way, Test test) {
  int cells = 0;
  while (cells <= kWidestPipe && test(stepped(place, way, cells + 1)))
    ++cells;
  return cells;
}

bool liesFlat(const Level& level, CellPos place) {
  const auto isPipe = [&](CellPos other) { return shownCell(level, other).tile == Tile::pipe; };
  const int across = runFrom(place, {-1, 0}, isPipe) + runFrom(place, {1, 0}, isPipe);
  const int down = runFrom(place, {0, -1}, isPipe) + runFrom(place, {0, 1}, isPipe);
  return across >= kWidestPipe && down < kWidestPipe;
}

void drawPipe(const Scene& scene, CellPos place) {
  const Level& level = scene.level;
  const bool flat = liesFlat(level, place);
  const CellPos along = flat ? CellPos{1, 0} : CellPos{0, 1};
  const CellPos across{along.row, along.column};
  const auto alike = [&](CellPos other) {
    return shownCell(level, other).tile == Tile::pipe && liesFlat(level, other) == flat;
  };
  int before = runFrom(place, stepped({}, across, -1), alike);
  int cells = before + 1 + runFrom(place, across, alike);
  if (cells > kWidestPipe) {
    before = 0;
    cells = 1;
  }
  const auto ends = [&](int way) {
    const Tile next = shownCell(level, stepped(place, along, way)).tile;
    return next != Tile::pipe && !isBedrock(next);
  };
  if (!flat && ends(-1) && !scene.options.reducedMotion)
    drawHeat(scene, place);
  // A flat pipe is an upright one, mirrored about the cell's diagonal.
  const Canvas::Local turned(scene.canvas, {}, {1, flat ? -1.0 : 1.0}, flat ? kPi / 2 : 0);
  const Canvas::Local slid(scene.canvas, {-16.0 * before, 0});
  const Tube tube{16.0 * cells, 16, 16.0 * before, 16.0 * (before + 1), ends(-1), ends(1)};
  drawTube(scene.canvas, tube);
  if (!tube.cappedAbove && !tube.cappedBelow &&
      (flat ? place.column : place.row) % kJointEvery == 0)
    drawJoint(scene.canvas, tube);
}

/// The pipes of endless mode that are on screen, each reaching off its top or bottom.
std::vector<Box> endlessPipesInView(const Scene& scene) {
  std::vector<Box> pipes;
  if (!scene.level.info().endlessSeed)
    return pipes;
  const Box view = scene.projection.visible().grown(kTile, kTile);
  for (int number = pipesBefore(std::max<Fixed>(view.left, 0));; ++number) {
    PipePair pair = pipePair(scene.level, scene.moment.tuning, number);
    if (pair.upper.left > view.right)
      return pipes;
    pair.upper.top = std::min(pair.upper.top, view.top);
    pair.lower.bottom = std::max(pair.lower.bottom, view.bottom);
    pipes.push_back(pair.upper);
    pipes.push_back(pair.lower);
  }
}

} // namespace

const ObjectArt kPipeArt = TileArt{drawPipe, drawHarmfulBox, {.neighbours = {".|.", "...", ".|."}}};

void drawEndlessPipes(const Scene& scene) {
  for (const Box& pipe : endlessPipesInView(scene)) {
    const Point size = toPoint(Vec{pipe.right, pipe.bottom} - pipe.corner());
    // Each is drawn from its mouth, which is the end that must keep still.
    const bool hanging = pipe.top <= 0;
    const auto local = scene.at(Vec{pipe.left, hanging ? pipe.bottom : pipe.top});
    const Canvas::Local flipped(scene.canvas, {}, {1, hanging ? -1.0 : 1.0});
    drawTube(scene.canvas, {size.x, size.y, 0, size.x, true, false});
  }
}

void drawEndlessPipeCollisions(const Scene& scene) {
  for (const Box& pipe : endlessPipesInView(scene))
    drawBoxFrame(scene, pipe, kHarmful);
}

void showPipePassed(Effect& effect) { effect.add(sparks(kGold, 4, 90)); }

} // namespace pcat::view
