#pragma once

// What a cell has besides its tile. Each value is the glyph that stands for it in a level file.

#include "pcat/geometry.hpp"

#include <array>
#include <string_view>

namespace pcat {

/// Changes the rules for a cat whose centre is in it.
enum class Zone : char { none = '.', water = '~', light = 'l', heavy = 'h', reversed = 'r' };

/// What a solid cell is drawn as, or the back wall of an open one. It changes no rule.
enum class Look : char {
  plain = '.',
  hedge = 'h',
  leaves = 'l',
  bark = 'b',
  brick = 'k',
  wood = 'w',
  metal = 'm',
  tiles = 't',
  stone = 's',
  glass = 'g',
  cardboard = 'd',
  cloth = 'c',
  porcelain = 'p',
  crystal = 'x',
  cheese = 'y',
};

template <typename Value>
struct Named {
  Value value;
  std::string_view name;
};

/// The parser and the Tiled tileset read these. New rows go at the end.
inline constexpr auto kZones = std::to_array<Named<Zone>>({{Zone::none, "none"},
                                                           {Zone::water, "water"},
                                                           {Zone::light, "light gravity"},
                                                           {Zone::heavy, "heavy gravity"},
                                                           {Zone::reversed, "reversed gravity"}});

inline constexpr auto kLooks = std::to_array<Named<Look>>({{Look::plain, "plain"},
                                                           {Look::hedge, "hedge"},
                                                           {Look::leaves, "leaves"},
                                                           {Look::bark, "bark"},
                                                           {Look::brick, "brick"},
                                                           {Look::wood, "wood"},
                                                           {Look::metal, "metal"},
                                                           {Look::tiles, "tiles"},
                                                           {Look::stone, "stone"},
                                                           {Look::glass, "glass"},
                                                           {Look::cardboard, "cardboard"},
                                                           {Look::cloth, "cloth"},
                                                           {Look::porcelain, "porcelain"},
                                                           {Look::crystal, "crystal"},
                                                           {Look::cheese, "cheese"}});

/// The way that a fan blows or a belt runs.
enum class Direction : std::uint8_t { none, left, right, up, down };

/// From a cell to the next one that way.
constexpr CellPos stepOf(Direction direction) {
  switch (direction) {
  case Direction::left:
    return {-1, 0};
  case Direction::right:
    return {1, 0};
  case Direction::up:
    return {0, -1};
  case Direction::down:
    return {0, 1};
  case Direction::none:
    break;
  }
  return {0, 0};
}

/// The sum of the fans that blow through a cell. Two that blow against each other cancel out.
struct Wind {
  std::int8_t x = 0;
  std::int8_t y = 0;

  constexpr void add(Direction direction) {
    x = static_cast<std::int8_t>(x + stepOf(direction).column);
    y = static_cast<std::int8_t>(y + stepOf(direction).row);
  }

  /// Where two cross, the one that blows up or down wins.
  constexpr Direction direction() const {
    if (y != 0)
      return y < 0 ? Direction::up : Direction::down;
    if (x != 0)
      return x < 0 ? Direction::left : Direction::right;
    return Direction::none;
  }
};

} // namespace pcat
