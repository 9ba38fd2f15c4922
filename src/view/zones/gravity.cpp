// Zones of light, heavy and reversed gravity. Each has a colour, a symbol and a motion of its own,
// so that any one of the three is enough to tell them apart.
#include "view/zones/gravity.hpp"

#include "view/canvas/motion.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {
namespace {

struct Field {
  Colour wash;     ///< Over the backdrop, which shows through it.
  Colour bright;   ///< Of its border and symbols.
  double boldness; ///< The opacity of its symbols.
  double speed;    ///< Of its symbols, in px/s downward.

  /// Draws about the origin, within a cell's width. `phase` differs from one symbol to the next.
  void (&drawSymbol)(Canvas& canvas, double clock, double phase, Colour colour);
};

/// A feather that rocks as it sinks.
void drawFeather(Canvas& canvas, double clock, double phase, Colour colour) {
  const double swing = wave(clock, 3.4, phase);
  const Canvas::Local local(canvas, {2 * swing, 0}, {phase < 0.5 ? 1.0 : -1.0, 1}, -0.4 * swing);
  canvas.polygon({{-3, 1.4}, {-1.4, -1.2}, {2, -2.4}, {5.6, -2.8}, {3.6, 0.4}, {0.4, 1.9}}, colour);
  canvas.stroke({{-5.6, 2}, {-2.4, 1}}, 0.6, colour);
}

/// Thick chevrons that press down.
void drawChevrons(Canvas& canvas, double, double, Colour colour) {
  for (const double y : {0.0, -4.6})
    for (const double side : {-1.0, 1.0})
      canvas.quad({0, y + 1.6}, {side * 5.4, y - 1.6}, {side * 5.4, y + 1.2}, {0, y + 4.4},
                  faded(colour, 1 + y / 9));
}

void drawUpArrow(Canvas& canvas, double, double, Colour colour) {
  canvas.polygon({{0, -5.5}, {4.4, -0.5}, {-4.4, -0.5}}, colour);
  canvas.gradient({-1.6, -0.5, 3.2, 9}, colour, kClear);
}

/// One symbol for every few cells of a column. They shrink away at the zone's ends.
void drawSymbolIn(const Scene& scene, CellPos place, Zone zone, const Field& field) {
  constexpr double kSpacing = 176;
  const double stagger = 0.382 * place.column;
  const double along = (scene.clock * field.speed - 16 * place.row) / kSpacing + stagger;
  const double y = cycle(along) * kSpacing;
  if (y >= 16)
    return;
  const auto goesOn = [&](int down) {
    return zoneBehind(scene.level, {place.column, place.row + down}) == zone;
  };
  const double size = std::min(goesOn(-1) ? 1 : ramp(y, 0, 7), goesOn(1) ? 1 : ramp(y, 16, 9));
  const auto corner = scene.at(place);
  const Canvas::Local local(scene.canvas, {8, y}, size);
  field.drawSymbol(scene.canvas, scene.clock, cycle(stagger * 3),
                   faded(field.bright, field.boldness));
}

void drawField(const Scene& scene, std::span<const Run<Zone>> runs, const Field& field) {
  for (const Run<Zone>& run : runs)
    scene.canvas.rect(scene.projection.toScreen(run.box()),
                      faded(field.wash, scene.options.highContrast ? 0.5 : 1));
  for (const Run<Zone>& run : runs)
    run.forEachCell([&](CellPos place) { drawSymbolIn(scene, place, run.value, field); });
  drawZoneBorder(scene, runs, field.bright);
}

constexpr Field kLight{faded(rgb(0xfffaf0), 0.2), rgb(0xfff4c4), 0.8, 5, drawFeather};
constexpr Field kHeavy{faded(rgb(0xd8283f), 0.5), rgb(0xffd2b8), 0.5, 52, drawChevrons};
constexpr Field kReversed{faded(rgb(0x9048f8), 0.44), rgb(0xeedcff), 0.5, -26, drawUpArrow};

/// Soft upright rays in some columns. A golden wash as strong as the others would muddy a blue sky.
void drawLight(const Scene& scene, std::span<const Run<Zone>> runs) {
  for (const Run<Zone>& run : runs)
    run.forEachCell([&](CellPos place) {
      if (place.column % 3 != 0 || scene.options.highContrast)
        return;
      const double strength = 0.2 + 0.1 * wave(scene.clock, 5, chance(place.column));
      const Colour ray = faded(rgb(0xffe9a0), strength);
      const auto corner = scene.at(place);
      for (const double side : {0.0, 16.0})
        scene.canvas.quad({8, 0}, {8, 16}, {side, 16}, {side, 0}, ray, faded(ray, 0));
    });
  drawField(scene, runs, kLight);
}

void drawHeavy(const Scene& scene, std::span<const Run<Zone>> runs) {
  drawField(scene, runs, kHeavy);
}

/// While gravity is turned, these are the only places in which it points down.
void drawReversed(const Scene& scene, std::span<const Run<Zone>> runs) {
  if (!scene.moment.now.gravityTurned)
    drawField(scene, runs, kReversed);
}

template <const Field& kField>
void drawGravitySwatch(Canvas& canvas) {
  canvas.rect({0, 0, 16, 16}, faded(kField.bright, 0.25));
  canvas.rect({0, 0, 16, 16}, kField.wash);
  const Canvas::Local centred(canvas, {8, 8});
  kField.drawSymbol(canvas, 0, 0, kField.bright);
}

void drawNothingInFront(const Scene&, std::span<const Run<Zone>>) {}

} // namespace

void drawTurnedGravity(const Scene& scene) {
  auto runs = scene.runsOf(Zone::reversed, [&](CellPos at) { return zoneBehind(scene.level, at); });
  std::erase_if(runs, [](const Run<Zone>& run) { return run.value != Zone::none; });
  drawField(scene, runs, kReversed);
}

const ZoneArt kLightGravityArt{drawLight, drawNothingInFront, drawGravitySwatch<kLight>,
                               rgb(0xfff3b8)};
const ZoneArt kHeavyGravityArt{drawHeavy, drawNothingInFront, drawGravitySwatch<kHeavy>,
                               rgb(0xffd0c8)};
const ZoneArt kReversedGravityArt{drawReversed, drawNothingInFront, drawGravitySwatch<kReversed>,
                                  rgb(0xe4d2ff)};

} // namespace pcat::view
