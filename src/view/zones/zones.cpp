#include "view/zones/zones.hpp"

#include "view/canvas/motion.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"

#include <stdexcept>

namespace pcat::view {
namespace {

/// Calls `visit(art, runs)` for each kind of zone that is on screen.
template <typename Visit>
void forEachZone(const Scene& scene, Visit visit) {
  if (!scene.level.hasZones())
    return;
  // Symbols and weeds reach out of their cells, so those just off the screen count too.
  const std::vector<Run<Zone>> all = scene.runsOf(
      Zone::none, [&](CellPos place) { return zoneBehind(scene.level, place); }, 1);
  for (const auto& zone : kZones) {
    std::vector<Run<Zone>> runs = all;
    std::erase_if(runs, [&](const Run<Zone>& run) { return run.value != zone.value; });
    if (!runs.empty())
      visit(*artOf(zone.value), runs);
  }
}

/// A glow that ripples along the top of a cell, about whose centre the canvas is turned. `along` is
/// the way that this side runs in the level.
void drawShimmer(const Scene& scene, CellPos place, CellPos along, Colour colour) {
  const double middle = 16.0 * (place.column * along.column + place.row * along.row);
  const auto hem = [&](double x) {
    return Point{x, -1 + 3 * wave(middle + x, 43, scene.clock / 2) +
                        wave(middle + x, 17, -scene.clock)};
  };
  for (const double x : {-8.0, -4.0, 0.0, 4.0})
    scene.canvas.quad({x, -8}, {x + 4, -8}, hem(x + 4), hem(x), faded(colour, 0.55),
                      faded(colour, 0.1));
  scene.canvas.rect({-8, -8, 16, 0.6}, faded(colour, 0.8));
}

} // namespace

// There is no `default`, so the compiler names a zone that is missing.
const ZoneArt* artOf(Zone zone) {
  switch (zone) {
  case Zone::none:
    return nullptr;
  case Zone::water:
    return &kWaterArt;
  case Zone::light:
    return &kLightGravityArt;
  case Zone::heavy:
    return &kHeavyGravityArt;
  case Zone::reversed:
    return &kReversedGravityArt;
  }
  throw std::logic_error("a level holds a glyph that is no zone");
}

void drawZonesBehind(const Scene& scene) {
  forEachZone(scene, [&](const ZoneArt& art, const auto& runs) { art.drawBehind(scene, runs); });
  drawWind(scene);
}

void drawZonesInFront(const Scene& scene) {
  forEachZone(scene, [&](const ZoneArt& art, const auto& runs) { art.drawInFront(scene, runs); });
}

void drawZoneCollisions(const Scene& scene) {
  // These are the cells as the simulation reads them, with nothing filled in round the ground.
  for (const auto& run : scene.runsOf(Zone::none, [&](CellPos at) { return scene.level.zone(at); }))
    scene.canvas.rect(scene.projection.toScreen(run.box()), artOf(run.value)->colour);
  drawWindCollision(scene);
}

void showZoneEntered(Effect& effect) {
  const auto zone = static_cast<Zone>(effect.event.value);
  if (zone != Zone::none && zone != Zone::water) // Water has its splash.
    effect.add(ring(artOf(zone)->colour, 15));
}

void drawZoneBorder(const Scene& scene, std::span<const Run<Zone>> runs, Colour colour) {
  for (const Run<Zone>& run : runs)
    run.forEachCell([&](CellPos place) {
      for (int quarter = 0; quarter < 4; ++quarter) {
        constexpr std::array<CellPos, 4> kClockwise{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        const CellPos next{place.column + kClockwise[quarter].column,
                           place.row + kClockwise[quarter].row};
        if (zoneBehind(scene.level, next) == run.value ||
            isBedrock(shownCell(scene.level, next).tile))
          continue;
        const auto corner = scene.at(place);
        const Canvas::Local turned(scene.canvas, {8, 8}, {1, 1}, quarter * kPi / 2);
        drawShimmer(scene, place, kClockwise[(quarter + 1) % 4], colour);
      }
    });
}

} // namespace pcat::view
