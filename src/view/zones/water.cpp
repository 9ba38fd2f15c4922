// Water: a rippling surface, shafts of light, weeds and bubbles.
#include "view/canvas/motion.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"
#include "view/themes/clutter.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {
namespace {

constexpr Colour kShallows = rgb(0x5fd3e6);
constexpr Colour kFoam = rgb(0xeafcff);

/// In cells: how far down the light reaches.
constexpr int kLitDepth = 4;

bool isWater(const Scene& scene, CellPos place) {
  return zoneBehind(scene.level, place) == Zone::water;
}

bool isSurface(const Scene& scene, CellPos place) {
  const CellPos above{place.column, place.row - 1};
  return !isWater(scene, above) && !isBedrock(shownCell(scene.level, above).tile);
}

Colour washOf(const Scene& scene, Colour colour) {
  return faded(colour, scene.options.highContrast ? 0.4 : 0.74);
}

/// px below the top of its cell at which the surface lies, `x` px across that cell.
double surfaceAt(const Scene& scene, CellPos place, double x) {
  const double across = 16.0 * place.column + x;
  double height =
      0.6 * wave(across, 46, scene.clock / 2.3) + 0.4 * wave(across, 27, -scene.clock / 1.7);
  if (scene.options.reducedMotion)
    return 1 + height;
  // Each splash sends a ripple out both ways.
  scene.recent.forEach(EventKind::splash, [&](const Event& splash, double age) {
    const Point from = toPoint(splash.at - place.box().corner());
    const double behindCrest = 46 * age - std::abs(x - from.x);
    if (std::abs(from.y) < 16)
      height += 3.4 * ramp(age, 1.6, 0) * ramp(std::abs(behindCrest), 22, 0) *
                wave(behindCrest, 22, 0.25);
  });
  return 1 + height;
}

/// Calls `visit(from, to)` for each short piece of the surface in a cell.
template <typename Visit>
void alongSurface(const Scene& scene, CellPos place, Visit visit) {
  Point from{0, surfaceAt(scene, place, 0)};
  for (int piece = 1; piece <= 4; ++piece) {
    const Point to{4.0 * piece, surfaceAt(scene, place, 4.0 * piece)};
    visit(from, to);
    from = to;
  }
}

void drawBody(const Scene& scene, CellPos place) {
  const Colour deep = washOf(scene, kWaterColour);
  if (!isSurface(scene, place))
    return scene.canvas.rect({0, 0, 16, 16}, deep);
  alongSurface(scene, place, [&](Point from, Point to) {
    scene.canvas.quad(from, to, {to.x, 16}, {from.x, 16}, washOf(scene, kShallows), deep);
  });
}

/// It slants down from a surface cell, as far as there is water.
void drawLightShaft(const Scene& scene, CellPos place, double luck) {
  int depth = 0;
  while (depth < kLitDepth && isWater(scene, {place.column, place.row + depth}) &&
         isWater(scene, {place.column + 1, place.row + depth}))
    ++depth;
  const double width = 3 + 5 * cycle(luck * 9);
  const Point top{2 + 2 * wave(scene.clock, 6, luck * 5), 3};
  const Point foot = top + Point{3.0 * depth, 16.0 * depth - 3};
  scene.canvas.quad(top, top + Point{width, 0}, foot + Point{width + 4, 0}, foot,
                    faded(kFoam, 0.2 + 0.08 * wave(scene.clock, 3.1, luck * 7)), kClear);
}

void drawWeed(const Scene& scene, CellPos place, double luck) {
  const double tallest = isWater(scene, {place.column, place.row - 1}) ? 22 : 11;
  for (int blade = 0; blade < 3; ++blade) {
    const double x = 4 + 3.5 * blade;
    const double height = tallest * (0.5 + 0.5 * cycle(luck * 17 * (blade + 1)));
    const double sway = wave(scene.clock, 3, luck * 9 + blade * 0.2);
    const double lean = 7 * leanOf(scene, {place.column, place.row + 1}, x);
    scene.canvas.curve({x, 17}, {x - 3 * sway, 16 - height / 2}, {x + 2 * sway + lean, 16 - height},
                       2.4, 0.5, blade == 1 ? rgb(0x4cc0a0) : rgb(0x27958f));
  }
}

void drawDetails(const Scene& scene, CellPos place) {
  const double luck = chance(place.column, place.row, 11);
  if (isSurface(scene, place) && luck < 0.4)
    drawLightShaft(scene, place, luck);
  if (scene.level.tile(place) != Tile::air)
    return;
  if (hasBlock(scene.level, place, 1) && luck > 0.62) {
    drawWeed(scene, place, luck);
  } else if (!isSurface(scene, place) && cycle(luck * 13) < 0.14) {
    const double rise = cycle(scene.clock / 2.4 + luck * 31);
    const Point at{3 + 10 * luck + wave(rise, 0.6), 14 - 24 * rise};
    scene.canvas.ring(at, 0.9 + 0.7 * rise, 0.5, faded(kFoam, 0.7 * std::sin(rise * kPi)));
  }
}

/// Water that no ground holds has a skin, so that its end can be seen.
void drawFreeSides(const Scene& scene, CellPos place) {
  const auto isFree = [&](int right, int down) {
    const CellPos next{place.column + right, place.row + down};
    return !isWater(scene, next) && !isBedrock(shownCell(scene.level, next).tile);
  };
  const double top = isSurface(scene, place) ? 1 : 0;
  for (const int side : {-1, 1})
    if (isFree(side, 0))
      scene.canvas.rect({7.6 + 7.6 * side, top, 0.8, 16 - top}, faded(kFoam, 0.7));
  if (isFree(0, 1))
    scene.canvas.rect({0, 15.2, 16, 0.8}, faded(kFoam, 0.7));
}

void drawBehind(const Scene& scene, std::span<const Run<Zone>> runs) {
  const auto inEachCell = [&](void (&draw)(const Scene&, CellPos)) {
    for (const Run<Zone>& run : runs)
      run.forEachCell([&](CellPos place) {
        const auto local = scene.at(place);
        draw(scene, place);
      });
  };
  inEachCell(drawBody);
  inEachCell(drawFreeSides);
  if (!scene.options.highContrast)
    inEachCell(drawDetails);
}

/// The surface passes in front of the cat, which puts it in the water and not before it.
void drawInFront(const Scene& scene, std::span<const Run<Zone>> runs) {
  for (const Run<Zone>& run : runs)
    run.forEachCell([&](CellPos place) {
      const Tile tile = shownCell(scene.level, place).tile;
      if (!isSurface(scene, place) || (isBedrock(tile) && !isSlope(tile)))
        return;
      const auto local = scene.at(place);
      const auto down = [&](Point from, double depth) {
        const double bed = isBedrock(tile) ? outlineOf(tile).topAt(from.x) : 16;
        return Point{from.x, std::clamp(bed, from.y, from.y + depth)};
      };
      alongSurface(scene, place, [&](Point from, Point to) {
        scene.canvas.quad(from, to, down(to, 11), down(from, 11), faded(kShallows, 0.5), kClear);
        scene.canvas.quad(from, to, down(to, 0.9), down(from, 0.9), kFoam);
        scene.canvas.fringe(from, to, kFoam);
      });
    });
}

void drawWaterSwatch(Canvas& canvas) {
  canvas.rect({0, 0, 16, 16}, faded(kWaterColour, 0.5));
  canvas.curve({2, 8}, {5, 4}, {8, 8}, 1.2, 1.2, kFoam);
  canvas.curve({8, 8}, {11, 12}, {14, 8}, 1.2, 1.2, kFoam);
}

Burst bubbles(int count, double speed) {
  return {ParticleShape::bubble, kFoam, count, 1.8, 0.7, speed, kPi / 2, 2.4, -90, 4};
}

} // namespace

const ZoneArt kWaterArt{drawBehind, drawInFront, drawWaterSwatch, rgb(0xc4e8ff)};

void showSplash(Effect& effect) {
  const double speed = std::abs(toPixels(effect.event.value)) * kTicksPerSecond;
  const double force = std::clamp(speed / 320, 0.25, 1.0);
  for (const Colour colour : {kFoam, kShallows})
    effect.add({ParticleShape::puff, colour, static_cast<int>(9 * force), 1.9, 0.6,
                60 + 150 * force, -kPi / 2, 1.5, 560, 1});
  effect.add(bubbles(static_cast<int>(8 * force), 130 * force), {0, 8 * kPixel});
}

void showSwim(Effect& effect) {
  effect.catSquash = -0.22;
  effect.add(bubbles(4, 70), {0, 5 * kPixel});
}

void addBreath(Particles& particles, const Moment& moment, const Level& level) {
  const Cat cat = moment.cat();
  const Vec nose = cat.centre() + Vec{cat.facing * 4 * kPixel, -2 * kPixel};
  const bool deep = level.zone(cellPosOf(nose - Vec{0, kTile})) == Zone::water;
  if (cat.zone == Zone::water && deep && chance(moment.now.tick) < 0.12)
    particles.add(nose, bubbles(1, 0));
}

} // namespace pcat::view
