#include "sim/level.hpp"

#include "sim/casting.hpp"
#include "sim/hasher.hpp"

#include <tuple>

namespace pcat {
namespace {

/// A checkpoint reaches this many cells up, so that a jump does not miss it.
constexpr int kCheckpointReach = 4;

} // namespace

Level::Level(const std::vector<std::string>& rows, LevelInfo info)
    : info_(std::move(info)), rows_(static_cast<int>(rows.size())) {
  for (const std::string& row : rows)
    columns_ = std::max(columns_, static_cast<int>(row.size()));
  solids_ = things_ = {columns_, rows_};
  readCells(rows);
  if (start_.row < 0)
    throw LevelError({-1, -1}, "the level has no cat: put one '@' in the grid");
  std::sort(signs_.begin(), signs_.end(), [](CellPos a, CellPos b) {
    return std::tie(a.column, a.row) < std::tie(b.column, b.row);
  });
  if (signs_.size() > info_.hints.size())
    throw LevelError(signs_[info_.hints.size()],
                     "this sign '?' has nothing to say: add a 'hint:' line for each sign");
  inheritMaterials();
  raiseCheckpoints();
  numberItems();
  actors_ = castActors(*this);
  actorIndex_ = {actors_, bounds()};
}

void Level::readCells(const std::vector<std::string>& rows) {
  cells_.resize(static_cast<std::size_t>(columns_) * rows_);
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const char glyph = rows[row][column];
      if (!isGlyph(glyph))
        throw LevelError({column, row}, "unknown glyph");
      const TileKind& kind = kindOf(static_cast<Tile>(glyph));
      cells_[indexOf({column, row})] = {kind.tile, kind.material};
      note({column, row}, kind.tile);
    }
  }
}

void Level::note(CellPos place, Tile tile) {
  if (const Role role = kindOf(tile).role; role != Role::scenery)
    (role == Role::solid ? solids_ : things_).add(place);
  if (tile == Tile::start && start_.row >= 0)
    throw LevelError(place, "a second cat: a level has only one '@'");
  if (tile == Tile::start)
    start_ = place;
  else if (tile == Tile::goal)
    goals_.push_back(place);
  else if (tile == Tile::fish)
    fish_.push_back(place);
  else if (tile == Tile::checkpoint)
    checkpoints_.push_back(place);
  else if (tile == Tile::sign)
    signs_.push_back(place);
  else if (isDrop(tile))
    drops_.push_back(place);
}

void Level::inheritMaterials() {
  for (std::ptrdiff_t index = std::ssize(cells_) - columns_ - 1; index >= 0; --index) {
    const Material under = cells_[index + columns_].material;
    if ((under == kIce || under == kRubber) && kindOf(cells_[index].tile).floor != 0)
      cells_[index].material = under;
  }
}

void Level::raiseCheckpoints() {
  for (const CellPos checkpoint : checkpoints_) {
    CellPos above{checkpoint.column, checkpoint.row - 1};
    for (; above.row >= std::max(checkpoint.row - kCheckpointReach, 0) && tile(above) == Tile::air;
         --above.row)
      things_.add(above);
  }
}

void Level::numberItems() {
  if (fish_.empty() && drops_.empty())
    return;
  items_.resize(cells_.size());
  std::int32_t next = 0;
  for (const std::vector<CellPos>* places : {&fish_, &drops_})
    for (const CellPos place : *places)
      items_[indexOf(place)] = next++;
}

TuningSheet Level::ownTuning() const {
  TuningSheet sheet;
  sheet.set(info_.tuning);
  return sheet;
}

std::uint64_t Level::hash() const {
  Hasher hasher;
  hasher.add(columns_, rows_, info_.form, info_.endlessSeed.has_value(),
             info_.endlessSeed.value_or(0));
  for (const Cell& each : cells_)
    hasher.add(each.tile);
  return hasher.value();
}

} // namespace pcat
