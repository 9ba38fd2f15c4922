// Nailed boards in a frame of beams.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace wood {
namespace {

constexpr Colour kBoard = rgb(0x9a6238);
constexpr Colour kGap = rgb(0x573425);
constexpr Colour kBeam = rgb(0xffd08a);

constexpr double kLength = 56;

void drawBoard(const Surface& surface, Point corner, double luck) {
  const auto [x, y] = corner;
  const Colour colour = mix(rgb(0x7c4a2f), rgb(0x98633b), luck);
  const Colour grain = darker(colour, 0.13);
  surface.fill({x, y, kLength, 8}, colour);
  surface.fill({x + 7 + 14 * cycle(luck * 7), y + 2.8, 12 + 12 * cycle(luck * 13), 0.6}, grain);
  surface.fill({x + 18 + 16 * cycle(luck * 17), y + 5.6, 8 + 8 * cycle(luck * 29), 0.6}, grain);
  surface.fill({x, y, 0.8, 8}, kGap);
  for (const double nail : {2.8, kLength - 3.2})
    surface.fill({x + nail, y + 3.8, 1.2, 1.2}, kGap);
}

void drawPattern(const Surface& surface) {
  for (int course = 0; course < 2; ++course) {
    const double offset = 21.6 * ((2 * surface.first.row + course) % 5);
    surface.every(kLength, offset, [&](std::int64_t board, double x) {
      drawBoard(surface, {x, 8.0 * course}, surface.luck(board, course));
    });
    surface.fill({0, 8.0 * course, surface.width(), 0.8}, kGap);
  }
}

void drawEdge(const Edge& edge) {
  const bool floor = edge.side == Side::floor;
  const Colour beam = floor ? kBeam : rgb(0xb87d45);
  edge.strip(2.8, floor ? 1.8 : 0.8, kGap);
  edge.strip(0, floor ? 3.4 : 2.8, beam);
  edge.rim(1, floor ? lighter(beam, 0.35) : darker(beam, 0.3));
  edge.fill({edge.length / 2 - 0.4, 1.5, 0.9, 0.9}, darker(beam, 0.45));
}

} // namespace
} // namespace wood

const LookArt kWood{.fill = wood::kBoard,
                    .haze = rgb(0xd6a878),
                    .drawPattern = wood::drawPattern,
                    .drawEdge = wood::drawEdge};

} // namespace pcat::view
