#pragma once

#include "pcat/ground.hpp"
#include "sim/layers.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace pcat {

/// What a cell holds. Each value is the glyph that stands for it in a level file.
enum class Tile : char {
  air = '.',
  block = '#',
  slopeUp = '/',
  slopeDown = '\\',
  gentleUpLow = 'a',
  gentleUpHigh = 'b',
  gentleDownHigh = 'c',
  gentleDownLow = 'd',
  ceilingLeft = 'F',
  ceilingRight = '7',
  oneWay = '-',
  ice = 'I',
  rubber = 'R',
  crumble = '%',
  redGate = 'r',
  yellowGate = 'y',
  blueGate = 'u',
  greenGate = 'g',
  purpleGate = 'p',
  start = '@',
  goal = 'G',
  checkpoint = 'C',
  fish = '*',
  sign = '?',
  spikesUp = '^',
  spikesDown = 'v',
  spikesLeft = '<',
  spikesRight = '>',
  pipe = '|',
  spring = 'S',
  wings = 'w',
  yarn = 'o',
  paws = 'k',
  redDrop = '1',
  yellowDrop = '2',
  blueDrop = '3',
  greenDrop = '4',
  purpleDrop = '5',
  lift = '=',
  oneWayLift = '~',
  track = '+',
  vacuum = 'V',
  frog = 'H',
  crow = 'W',
  fanUp = 'A',
  fanDown = 'Y',
  fanLeft = '{',
  fanRight = '}',
  beltLeft = '(',
  beltRight = ')',
  doorSwitch = 'T',
  door = 'D',
  bell = 'B',
  moth = 'm',
  dog = 'K',
  sock = 'J',
  mouse = 'O',
  boss = 'X',
  bossMark = 'x',
};

enum class Role : std::uint8_t {
  scenery, ///< Nothing to the simulation, or only the home of an `Actor`.
  solid,   ///< The mover keeps the cat out of it.
  thing,   ///< Something happens when the cat overlaps it.
};

/// A rectangle from a cell's top-left corner, written in px.
struct Extent : Box {
  constexpr Extent(Fixed x1 = 0, Fixed y1 = 0, Fixed x2 = 16, Fixed y2 = 16)
      : Box{x1 * kPixel, y1 * kPixel, x2 * kPixel, y2 * kPixel} {}
};

/// Red, yellow, blue, green, purple.
constexpr int kColours = 5;

struct TileKind {
  Tile tile = Tile::air;
  std::string_view name;
  Role role = Role::scenery;
  Material material = kStone;
  Extent extent = {};      ///< The bounds of a solid, or the part of a thing that counts.
  std::int8_t floor = 0;   ///< px that the top side rises over 2 px to the right.
  std::int8_t ceiling = 0; ///< px that the underside rises over 2 px to the right.
  std::int8_t colour = -1; ///< Of a gate or a drop.
  Direction direction = Direction::none; ///< Of a fan or a belt.
};

/// The shape of every tile. The parser, the mover, the collision view and the Tiled tileset all
/// read this table. What a tile does is its `Mechanic`. New rows go at the end, because a tile's
/// place here is its number in the tileset.
inline constexpr auto kTileKinds = std::to_array<TileKind>({
    {Tile::air, "air"},
    {Tile::block, "block", Role::solid},
    {Tile::slopeUp, "slope up", Role::solid, kStone, {}, 2},
    {Tile::slopeDown, "slope down", Role::solid, kStone, {}, -2},
    {Tile::gentleUpLow, "gentle slope up, low", Role::solid, kStone, {0, 8, 16, 16}, 1},
    {Tile::gentleUpHigh, "gentle slope up, high", Role::solid, kStone, {}, 1},
    {Tile::gentleDownHigh, "gentle slope down, high", Role::solid, kStone, {}, -1},
    {Tile::gentleDownLow, "gentle slope down, low", Role::solid, kStone, {0, 8, 16, 16}, -1},
    {Tile::ceilingLeft, "ceiling slope, left", Role::solid, kStone, {}, 0, 2},
    {Tile::ceilingRight, "ceiling slope, right", Role::solid, kStone, {}, 0, -2},
    {Tile::oneWay, "one-way platform", Role::solid, kPlank, {0, 0, 16, 0}},
    {Tile::ice, "ice", Role::solid, kIce},
    {Tile::rubber, "rubber", Role::solid, kRubber},
    {Tile::crumble, "crumbling block", Role::solid, kCrumble},
    {Tile::redGate, "red gate", Role::solid, kGate, {}, 0, 0, 0},
    {Tile::yellowGate, "yellow gate", Role::solid, kGate, {}, 0, 0, 1},
    {Tile::blueGate, "blue gate", Role::solid, kGate, {}, 0, 0, 2},
    {Tile::greenGate, "green gate", Role::solid, kGate, {}, 0, 0, 3},
    {Tile::purpleGate, "purple gate", Role::solid, kGate, {}, 0, 0, 4},
    {Tile::start, "cat"},
    {Tile::goal, "goal", Role::thing},
    {Tile::checkpoint, "checkpoint", Role::thing},
    {Tile::fish, "fish", Role::thing},
    {Tile::sign, "sign"},
    {Tile::spikesUp, "spikes", Role::thing, kStone, {2, 10, 14, 16}},
    {Tile::spikesDown, "ceiling spikes", Role::thing, kStone, {2, 0, 14, 6}},
    {Tile::spikesLeft, "spikes pointing left", Role::thing, kStone, {10, 2, 16, 14}},
    {Tile::spikesRight, "spikes pointing right", Role::thing, kStone, {0, 2, 6, 14}},
    {Tile::pipe, "pipe", Role::thing},
    {Tile::spring, "spring", Role::thing, kStone, {1, 10, 15, 16}},
    {Tile::wings, "wings", Role::thing},
    {Tile::yarn, "yarn", Role::thing, kStone, {3, 3, 13, 13}},
    {Tile::paws, "paws", Role::thing},
    {Tile::redDrop, "red drop", Role::scenery, kStone, {}, 0, 0, 0},
    {Tile::yellowDrop, "yellow drop", Role::scenery, kStone, {}, 0, 0, 1},
    {Tile::blueDrop, "blue drop", Role::scenery, kStone, {}, 0, 0, 2},
    {Tile::greenDrop, "green drop", Role::scenery, kStone, {}, 0, 0, 3},
    {Tile::purpleDrop, "purple drop", Role::scenery, kStone, {}, 0, 0, 4},
    {Tile::lift, "lift"},
    {Tile::oneWayLift, "one-way lift"},
    {Tile::track, "track"},
    {Tile::vacuum, "robot vacuum"},
    {Tile::frog, "frog"},
    {Tile::crow, "crow"},
    {Tile::fanUp, "fan blowing up", Role::solid, kStone, {}, 0, 0, -1, Direction::up},
    {Tile::fanDown, "fan blowing down", Role::solid, kStone, {}, 0, 0, -1, Direction::down},
    {Tile::fanLeft, "fan blowing left", Role::solid, kStone, {}, 0, 0, -1, Direction::left},
    {Tile::fanRight, "fan blowing right", Role::solid, kStone, {}, 0, 0, -1, Direction::right},
    {Tile::beltLeft, "belt running left", Role::solid, kBeltLeft, {}, 0, 0, -1, Direction::left},
    {Tile::beltRight,
     "belt running right",
     Role::solid,
     kBeltRight,
     {},
     0,
     0,
     -1,
     Direction::right},
    {Tile::doorSwitch, "switch", Role::thing, kStone, {2, 2, 14, 14}},
    {Tile::door, "door", Role::solid, kDoor},
    {Tile::bell, "bell", Role::thing},
    {Tile::moth, "moth", Role::thing},
    {Tile::dog, "dog"},
    {Tile::sock, "sock"},
    {Tile::mouse, "moon mouse"},
    {Tile::boss, "boss"},
    {Tile::bossMark, "mark"},
});

/// The same rows, indexed by glyph. A byte that is no glyph has an empty name.
inline constexpr auto kKindsByGlyph = [] {
  std::array<TileKind, 256> kinds{};
  for (const TileKind& kind : kTileKinds)
    kinds[static_cast<unsigned char>(kind.tile)] = kind;
  return kinds;
}();

constexpr const TileKind& kindOf(Tile tile) {
  return kKindsByGlyph[static_cast<unsigned char>(tile)];
}

constexpr bool isGlyph(char glyph) { return !kindOf(static_cast<Tile>(glyph)).name.empty(); }
constexpr bool isDrop(Tile tile) { return tile >= Tile::redDrop && tile <= Tile::purpleDrop; }
constexpr bool isGate(Tile tile) { return kindOf(tile).material == kGate; }

/// Whether it is drawn and collides upside down in a zone of reversed gravity. Slopes and spikes
/// do not: they have a glyph for each way up.
constexpr bool turnsOver(Tile tile) {
  return tile == Tile::oneWay || tile == Tile::spring || tile == Tile::checkpoint ||
         tile == Tile::start || tile == Tile::goal || tile == Tile::sign;
}

/// Solids that are not always there. Their `Mechanic::isOpen` says when.
constexpr Materials kComesAndGoes = kCrumble | kGate | kDoor;

/// Whether claws find a hold on these walls. Ice, rubber and the level's edges give none.
constexpr bool grips(Materials walls) { return (walls & ~(kIce | kRubber | kEdge)) != 0; }

/// The part of a cell that a tile of this kind takes up, the right way up.
constexpr Box boundsOf(const TileKind& kind, CellPos cell) {
  return kind.extent.moved(cell.box().corner());
}

} // namespace pcat
