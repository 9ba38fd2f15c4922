#pragma once

#include "sim/level.hpp"

#include <vector>

namespace pcat::view {

/// Which cells of a level look indoors, and so get a back wall in place of the sky. Nothing in a
/// level says so: a room is air with a floor and a roof, that is long for the size of its doors.
class Rooms {
public:
  explicit Rooms(const Level& level);

  bool contains(CellPos place) const {
    return level_->contains(place) && marks_[indexOf(place)] == Mark::indoors;
  }

private:
  enum class Mark : std::uint8_t { open, solid, roofed, seen, indoors };

  std::size_t indexOf(CellPos place) const {
    return static_cast<std::size_t>(place.row) * level_->columns() + place.column;
  }
  Mark& at(CellPos place) { return marks_[indexOf(place)]; }
  void markRoofed(int column);
  void judgeFrom(CellPos start);
  void bridgeGaps(int row);
  bool belongsToRoom(int left, int right, int row);

  const Level* level_;
  std::vector<Mark> marks_;
};

} // namespace pcat::view
