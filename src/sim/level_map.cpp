#include "sim/level_map.hpp"

#include <tuple>

namespace pcat {
namespace {

/// The value of every cell, or none at all if the layer is blank. The first of `kinds` is blank.
template <typename Value, std::size_t kCount>
std::vector<Value> readLayer(const LevelMap& map, const std::vector<std::string>& rows,
                             const std::array<Named<Value>, kCount>& kinds) {
  std::vector<Value> layer;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const auto value = static_cast<Value>(rows[row][column]);
      if (value == kinds[0].value)
        continue;
      const auto matches = [&](const Named<Value>& kind) { return kind.value == value; };
      if (!map.contains({column, row}) || std::none_of(kinds.begin(), kinds.end(), matches))
        throw LevelError({column, row}, "a layer has an unknown glyph, or one outside the level");
      layer.resize(static_cast<std::size_t>(map.columns()) * map.rows(), kinds[0].value);
      layer[map.indexOf({column, row})] = value;
    }
  }
  return layer;
}

bool comesBefore(const SettingValue& a, const SettingValue& b) {
  return std::tuple{a.cell.row, a.cell.column, a.setting->name} <
         std::tuple{b.cell.row, b.cell.column, b.setting->name};
}

} // namespace

LevelMap::LevelMap(const std::vector<std::string>& rows, const Layers& layers)
    : rows_(static_cast<int>(rows.size())), settings_(layers.settings) {
  for (const std::string& row : rows)
    columns_ = std::max(columns_, static_cast<int>(row.size()));
  readTiles(rows);
  zones_ = readLayer(*this, layers.zones, kZones);
  looks_ = readLayer(*this, layers.looks, kLooks);
  std::stable_sort(settings_.begin(), settings_.end(), comesBefore);
  inheritMaterials();
}

Box LevelMap::standingIn(CellPos at, Vec size) const {
  const Frame frame = frameAt(at);
  const Box room = frame.convert(at.box());
  return frame.convert(boxAt({room.centre().x - size.x / 2, room.bottom - size.y}, size));
}

std::optional<Fixed> LevelMap::number(CellPos at, const Setting& setting) const {
  const SettingValue* value = find(at, setting);
  return value != nullptr ? std::optional{toFixed(value->number, setting.unit)} : std::nullopt;
}

std::string_view LevelMap::word(CellPos at, const Setting& setting) const {
  const SettingValue* value = find(at, setting);
  return value != nullptr ? value->word : std::string_view{};
}

const SettingValue* LevelMap::find(CellPos at, const Setting& setting) const {
  const SettingValue wanted{at, &setting};
  const auto found = std::lower_bound(settings_.begin(), settings_.end(), wanted, comesBefore);
  return found != settings_.end() && !comesBefore(wanted, *found) ? &*found : nullptr;
}

void LevelMap::readTiles(const std::vector<std::string>& rows) {
  cells_.resize(static_cast<std::size_t>(columns_) * rows_);
  solids_ = {columns_, rows_};
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const CellPos at{column, row};
      if (!isGlyph(rows[row][column]))
        throw LevelError(at, "unknown glyph");
      const TileKind& kind = kindOf(static_cast<Tile>(rows[row][column]));
      cells_[indexOf(at)] = {kind.tile, kind.material};
      if (kind.role == Role::solid)
        solids_.add(at);
      if (kind.tile == Tile::start && contains(start_))
        throw LevelError(at, "a second cat: a level has only one '@'");
      if (kind.tile == Tile::start)
        start_ = at;
    }
  }
  if (!contains(start_))
    throw LevelError({-1, -1}, "the level has no cat: put one '@' in the grid");
}

/// A slope that the cat walks on is made of the ice or rubber behind it. Under reversed gravity
/// that is a ceiling slope, and what is above it.
void LevelMap::inheritMaterials() {
  const auto inherit = [&](CellPos slope, int rowBehind) {
    const Material behind = cell({slope.column, rowBehind}).material;
    if (behind == kIce || behind == kRubber)
      cells_[indexOf(slope)].material = behind;
  };
  for (int row = rows_ - 2; row >= 0; --row)
    for (int column = 0; column < columns_; ++column)
      if (kindOf(cell({column, row}).tile).floor != 0)
        inherit({column, row}, row + 1);
  for (int row = 1; hasZones() && row < rows_; ++row)
    for (int column = 0; column < columns_; ++column)
      if (kindOf(cell({column, row}).tile).ceiling != 0 && frameAt({column, row}).upsideDown)
        inherit({column, row}, row - 1);
}

} // namespace pcat
