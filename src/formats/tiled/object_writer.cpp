#include "formats/tiled/object_settings.hpp"
#include "formats/tiled/tileset_writer.hpp"
#include "sim/mechanic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pcat::formats::tiled {
namespace {

using std::to_string;

/// Tiled's type for a number. One that Tiled would spell another way, such as 1.50 or one of more
/// than 15 digits, stays text.
std::string_view propertyTypeOf(const Setting& setting, const std::string& value) {
  const std::optional<double> number = setting.takesWord() ? std::nullopt : parseNumber(value);
  if (!number || fmt::format("{:.15g}", *number) != value)
    return "";
  return setting.unit == "count" && *number == std::floor(*number) ? "int" : "float";
}

class ObjectWriter {
public:
  ObjectWriter(const LevelText& level, std::vector<std::string>& terrain)
      : level_(level), terrain_(terrain) {
    int id = 0;
    for (const ObjectText& object : level.objects) {
      ++id;
      cellsWithSettings_.emplace(object.cell.column, object.cell.row);
      for (const Property& setting : object.settings)
        if (setting.key == kNameSetting)
          idsByName_.try_emplace(setting.value, id);
    }
  }

  void add(const ObjectText& object, Element& layer) {
    const CellPos first = object.cell;
    const CellPos last = takeCells(first);
    Element& element = layer.add("object");
    // A tile object hangs from its bottom-left corner.
    element.attributes = {{"id", to_string(layer.children.size())},
                          {"gid", to_string(gidOf(tileAt(first)))},
                          {"x", to_string(first.column * kTilePixels)},
                          {"y", to_string((last.row + 1) * kTilePixels)},
                          {"width", to_string((last.column + 1 - first.column) * kTilePixels)},
                          {"height", to_string((last.row + 1 - first.row) * kTilePixels)}};
    addSettings(object, element);
  }

private:
  Tile tileAt(CellPos cell) const {
    const bool inside =
        cell.row < std::ssize(level_.rows) && cell.column < std::ssize(level_.rows.front());
    return inside ? static_cast<Tile>(level_.rows[cell.row][cell.column]) : Tile::air;
  }

  /// Takes the object's cells out of the terrain, and returns the last of them.
  CellPos takeCells(CellPos first) {
    const std::optional<CellPos> step = stepAlongRun(tileAt(first));
    for (CellPos cell = first;; cell = cell + *step) {
      terrain_[cell.row][cell.column] = static_cast<char>(Tile::air);
      if (!step)
        return cell;
      const CellPos next = cell + *step;
      if (tileAt(next) != tileAt(first) || cellsWithSettings_.contains({next.column, next.row}))
        return cell;
    }
  }

  void addSettings(const ObjectText& object, Element& element) const {
    const std::span<const Setting> kinds = mechanicOf(tileAt(object.cell)).settings;
    std::vector<const Setting*> order;
    std::string names;
    for (const Property& setting : object.settings) {
      const auto kind = std::ranges::find(kinds, setting.key, &Setting::name);
      PCAT_ASSERT(kind != kinds.end());
      order.push_back(&*kind);
      names += (names.empty() ? "" : "\n") + setting.key;

      const auto target = idsByName_.find(setting.value);
      if (setting.key == kNameSetting)
        element.attributes.emplace_back("name", setting.value);
      else if (isLink(*kind) && target != idsByName_.end())
        addProperty(element, setting.key, to_string(target->second), "object");
      else
        addProperty(element, setting.key, setting.value, propertyTypeOf(*kind, setting.value));
    }
    if (!std::ranges::is_sorted(order))
      addProperty(element, kOrderProperty, names);
  }

  const LevelText& level_;
  std::vector<std::string>& terrain_;
  std::set<std::pair<int, int>> cellsWithSettings_;
  std::map<std::string, int> idsByName_;
};

} // namespace

std::optional<CellPos> stepAlongRun(Tile tile) {
  if (tile == Tile::lift || tile == Tile::oneWayLift)
    return CellPos{1, 0};
  if (tile == Tile::door)
    return CellPos{0, 1};
  return std::nullopt;
}

Element objectLayer(const LevelText& level, std::vector<std::string>& terrain) {
  Element layer{"objectgroup", {{"name", std::string(kObjectsLayer)}}};
  ObjectWriter writer(level, terrain);
  for (const ObjectText& object : level.objects)
    writer.add(object, layer);
  return layer;
}

} // namespace pcat::formats::tiled
