#include "cli/obstacle_text.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

using solver::Obstacle;

struct Lengths {
  std::string needed;
  std::string managed;
};

/// In whole tiles, or in px if the miss is too near for those to show it.
Lengths lengthsOf(const Obstacle& obstacle) {
  const auto tilesOf = [](Fixed length) { return (length + kTile / 2) / kTile; };
  const auto inTiles = [&](Fixed length) {
    return fmt::format("{} {}", tilesOf(length), tilesOf(length) == 1 ? "tile" : "tiles");
  };
  if (tilesOf(obstacle.managed) < tilesOf(obstacle.needed))
    return {inTiles(obstacle.needed), inTiles(obstacle.managed)};
  return {fmt::format("{} px", (obstacle.needed + kPixel - 1) / kPixel),
          fmt::format("{} px", obstacle.managed / kPixel)};
}

std::string fateOf(Harm harm) {
  switch (harm) {
  case Harm::spikes:
    return "dies on spikes";
  case Harm::pit:
    return "falls into the pit";
  case Harm::pipe:
    return "dies on a pipe";
  case Harm::creature:
    return "is caught by a creature";
  case Harm::crushed:
    return "is crushed";
  case Harm::none:
  case Harm::retry:
    break;
  }
  return "dies";
}

std::string thingAt(CellPos cell, const Level& level) {
  return fmt::format("the {} at {}", kindOf(level.tile(cell)).name, inWords(cell));
}

std::string causeOf(const Obstacle& obstacle, const Level& level) {
  const CellPos cell = obstacle.cell;
  const Lengths lengths = lengthsOf(obstacle);
  switch (obstacle.kind) {
  case Obstacle::Kind::walls:
    return "walls shut off every way there";
  case Obstacle::Kind::shut:
    return thingAt(cell, level) + " stays shut";
  case Obstacle::Kind::tooLate:
    return thingAt(cell, level) + " shuts before the cat gets there";
  case Obstacle::Kind::ledge:
  case Obstacle::Kind::height:
    return fmt::format("the {} at column {} is {} up, and the cat gets {} high there",
                       obstacle.kind == Obstacle::Kind::ledge ? "ledge"
                                                              : kindOf(level.tile(cell)).name,
                       cell.column + 1, lengths.needed, lengths.managed);
  case Obstacle::Kind::gap:
    return fmt::format("the {} at column {} is {} wide, and the cat gets {} across",
                       obstacle.harm == Harm::spikes ? "bed of spikes" : "gap", cell.column + 1,
                       lengths.needed, lengths.managed);
  case Obstacle::Kind::hazard:
    return fmt::format("the cat {} near {}", fateOf(obstacle.harm), inWords(cell));
  case Obstacle::Kind::unknown:
    break;
  }
  return "nothing that it tried took it on to " + inWords(cell);
}

} // namespace

std::string inWords(CellPos cell) {
  return fmt::format("column {}, row {}", cell.column + 1, cell.row + 1);
}

std::string describe(const Obstacle& obstacle, const Level& level) {
  std::string cause = causeOf(obstacle, level);
  if (!obstacle.keepsShut)
    return cause;
  return fmt::format("{}, so {} stays shut", cause, thingAt(*obstacle.keepsShut, level));
}

} // namespace pcat::cli
