#include "solver/search/obstacle.hpp"

#include "solver/search/climbs.hpp"
#include "solver/search/search.hpp"

namespace pcat::solver {
namespace {

using Kind = Obstacle::Kind;

/// Looks at the place where a search came nearest to its target.
class Survey {
public:
  Survey(const Search& search, Guide& guide, const Level& level)
      : search_(search), guide_(guide), level_(level), stoodIn_(search.tracks().reached.size()) {
    search.tree().load(search.best(), nearest_);
    NodeId takeOff = search.best();
    while (takeOff != Tree::kRoot && !search.tree()[takeOff].cat.grounded)
      takeOff = search.tree()[takeOff].parent;
    takeOff_ = search.tree()[takeOff].cat.box();
    stage_ = guide.stageOf(nearest_);
    for (const Spot& spot : search.reach().spots()) {
      const CellPos below{spot.cell.column, spot.cell.row + 1}; // A slope's own cell may be that.
      for (const CellPos cell : {spot.cell, below})
        if (spot.stood && spot.stage == stage_ && level.contains(cell))
          stoodIn_[indexOf(cell)] = true;
    }
  }

  Obstacle obstacle() {
    const CellPos here = cellIn(level_, nearest_.cat.centre());
    const std::vector<CellPos> openWay = guide_.wayIfAllOpen(here);
    if (openWay.empty())
      return {Kind::walls};
    const auto barrier =
        std::ranges::find_if(openWay, [&](CellPos cell) { return isUnpassedBarrier(cell); });

    std::vector<CellPos> way{here};
    while (guide_.next(way.back(), stage_) != way.back())
      way.push_back(guide_.next(way.back(), stage_));
    Obstacle found = obstacleOn(way);
    const bool seeksKey = level_.tile(way.back()) != level_.tile(openWay.back());
    if (seeksKey && barrier != openWay.end()) {
      if (found.kind == Kind::unknown || way.size() == 1)
        return {Kind::shut, *barrier};
      found.keepsShut = *barrier;
    }
    return found;
  }

private:
  bool wasReached(CellPos cell) const { return search_.tracks().reached[indexOf(cell)]; }
  bool isUnpassedBarrier(CellPos cell) const {
    return isBarrier(level_.tile(cell)) && !wasReached(cell);
  }

  bool isAboutToShut(CellPos cell) const {
    const Tick soon = nearest_.tick + kTicksPerSecond / 2;
    return level_.tile(cell) == Tile::door &&
           !nearest_.state<Door>(level_.itemAt(cell)).isOpenAt(soon);
  }

  Obstacle obstacleOn(const std::vector<CellPos>& way) const {
    for (const CellPos cell : way)
      if (isUnpassedBarrier(cell) && isAboutToShut(cell))
        return {Kind::tooLate, cell};

    for (const CellPos cell : way) {
      if (level_.tile(cell) == Tile::pipe && !wasReached(cell))
        return {.kind = Kind::hazard, .cell = cell, .harm = Harm::pipe};
      if (const std::optional<CellPos> landing = newFootholdUnder(cell))
        return obstacleBefore(*landing);
    }
    return obstacleBefore(way.back());
  }

  /// The way may pass a little above the floor.
  std::optional<CellPos> newFootholdUnder(CellPos cell) const {
    constexpr int kMostRows = 3;
    for (int row = cell.row; row <= cell.row + kMostRows; ++row) {
      const CellPos under{cell.column, row};
      if (isFoothold(level_, under))
        return stoodIn_[indexOf(under)] ? std::nullopt : std::optional{under};
      if (!isPassable(level_, under))
        break;
    }
    return std::nullopt;
  }

  Obstacle obstacleBefore(CellPos landing) const {
    if (nearest_.cat.form == Form::walk && !nearest_.cat.upsideDown()) {
      const Box jump =
          takeOff_.joined(nearest_.cat.box()).joined(landing.box()).grown(kTile, kTile);
      if (const std::optional<Obstacle> height = heightOf(landing, jump))
        return *height;

      // The cat gets high enough somewhere. If it also gets far enough, it is too low by then.
      const Box face{landing.box().left - kPixel, jump.top, landing.box().right + kPixel,
                     jump.bottom};
      if (const std::optional<Obstacle> height = heightOf(landing, face);
          height && height->managed >= kTile)
        return *height;
      if (const std::optional<Obstacle> gap = gapBefore(landing, jump))
        return *gap;
    }
    return hazardNear(cellIn(level_, nearest_.cat.centre())).value_or(Obstacle{.cell = landing});
  }

  std::optional<Obstacle> heightOf(CellPos landing, const Box& area) const {
    // A ledge has to be stood on, but anything else only touched with the head.
    const bool isLedge = isFoothold(level_, landing);
    const Fixed needed = takeOff_.bottom - landing.box().bottom - (isLedge ? 0 : kCatSize);
    Fixed managed = 0;
    forEachCatIn(
        area, [&](const Box& cat) { managed = std::max(managed, takeOff_.bottom - cat.bottom); });
    if (managed >= needed)
      return std::nullopt;
    return Obstacle{isLedge ? Kind::ledge : Kind::height, landing, needed, managed};
  }

  std::optional<Obstacle> gapBefore(CellPos landing, const Box& area) const {
    const CellPos takeOff = cellPosOf(takeOff_.centre());
    const int way = sign(landing.column - takeOff.column);
    const int top = std::min(landing.row, takeOff.row);
    const int bottom = std::max(landing.row, takeOff.row);
    Obstacle gap{Kind::gap};
    for (int column = landing.column - way; column != takeOff.column - way; column -= way) {
      bool hasFloor = false;
      for (int row = top; row <= bottom; ++row) {
        hasFloor |= isFoothold(level_, {column, row}) && stoodIn_[indexOf({column, row})];
        const Tile tile = level_.tile({column, row});
        if (tile == Tile::spikesUp)
          gap.harm = Harm::spikes;
        else if (isHazard(tile)) // It is in the air, and so not just something to jump over.
          return std::nullopt;
      }
      if (hasFloor)
        break;
      gap.cell = {column, takeOff.row};
      gap.needed += kTile;
    }

    const Fixed brink = way > 0 ? gap.cell.box().left : gap.cell.box().right;
    forEachCatIn(area, [&](const Box& cat) {
      if (cat.bottom <= landing.box().bottom)
        gap.managed = std::max(gap.managed, way > 0 ? cat.right - brink : brink - cat.left);
    });
    // If the cat cannot even start across, it is not the width that stops it.
    return gap.managed >= kTile && gap.managed < gap.needed ? std::optional{gap} : std::nullopt;
  }

  /// The nearest cell round this one in which a cat died.
  std::optional<Obstacle> hazardNear(CellPos centre) const {
    constexpr int kMostTiles = 3;
    for (int tiles = 0; tiles <= kMostTiles; ++tiles)
      for (int row = centre.row - tiles; row <= centre.row + tiles; ++row)
        for (int column = centre.column - tiles; column <= centre.column + tiles; ++column)
          if (const CellPos cell{column, row};
              level_.contains(cell) && search_.tracks().deaths[indexOf(cell)] != Harm::none)
            return Obstacle{
                .kind = Kind::hazard, .cell = cell, .harm = search_.tracks().deaths[indexOf(cell)]};
    return std::nullopt;
  }

  /// Visits the box of each walking cat that the search kept in an area.
  template <typename Visit>
  void forEachCatIn(const Box& area, Visit visit) const {
    for (NodeId node = Tree::kRoot; node <= search_.tree().last(); ++node)
      if (const Cat& cat = search_.tree()[node].cat;
          cat.form == Form::walk && cat.box().overlaps(area))
        visit(cat.box());
  }

  std::size_t indexOf(CellPos cell) const { return level_.indexOf(cell); }

  const Search& search_;
  Guide& guide_;
  const Level& level_;
  World nearest_;
  int stage_ = 0; ///< That of `nearest_`.
  Box takeOff_{}; ///< Where the cat last stood on its way to `nearest_`.
  std::vector<bool> stoodIn_;
};

} // namespace

Obstacle findObstacle(const Search& search, Guide& guide, const Level& level) {
  return Survey{search, guide, level}.obstacle();
}

} // namespace pcat::solver
