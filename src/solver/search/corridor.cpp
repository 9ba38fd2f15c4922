#include "solver/search/corridor.hpp"

#include "solver/search/guide.hpp"

namespace pcat::solver {

Corridor::Corridor(const Level& level, std::span<const Vec> path, int tiles)
    : level_(level), visits_(static_cast<std::size_t>(level.columns()) * level.rows()) {
  for (Tick tick = 0; tick < static_cast<Tick>(path.size()); ++tick) {
    const Box near = cellIn(level, path[tick]).box().grown(tiles * kTile, tiles * kTile);
    forEachCell(level, near, [&](CellPos cell, const Cell&) {
      Visit& visit = visits_[level.indexOf(cell)];
      visit = {visit.last < 0 ? tick : visit.first, tick};
    });
  }
}

const Corridor::Visit& Corridor::at(Vec point) const {
  return visits_[level_.indexOf(cellIn(level_, point))];
}

} // namespace pcat::solver
