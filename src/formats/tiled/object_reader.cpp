#include "formats/tiled/budget.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/object_settings.hpp"
#include "sim/mechanic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pcat::formats::tiled {
namespace {

using Place = std::pair<int, int>; // A cell, as a key.

Place placeOf(CellPos cell) { return {cell.column, cell.row}; }

CellPos firstCellOf(const PlacedObject& placed) {
  return {static_cast<int>(placed.cells.column), static_cast<int>(placed.cells.row)};
}

std::string keyOf(const Property& property) { return lowercase(trimmed(property.key)); }

const Setting* findSetting(Tile tile, std::string_view name) {
  const std::span<const Setting> settings = mechanicOf(tile).settings;
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found == settings.end() ? nullptr : &*found;
}

/// Names in Tiled can have spaces, but a level's are one word.
std::string asOneWord(std::string_view name) {
  std::string word(trimmed(name));
  std::ranges::replace_if(
      word, [](char letter) { return std::string_view(" ,;=").find(letter) != std::string::npos; },
      '-');
  return word;
}

Names propertiesBesideSettings(const Object& object, Tile tile) {
  Names names;
  for (const Property& property : object.properties)
    if (keyOf(property) != kOrderProperty && !findSetting(tile, keyOf(property)))
      names.push_back(property.key);
  return names;
}

/// In the order of the mechanic's list, unless the object gives another.
void putInOrder(std::vector<Property>& settings, const Object& object, Tile tile) {
  std::vector<std::string> order;
  for (const Property& property : object.properties)
    if (keyOf(property) == kOrderProperty)
      order = linesOf(property.value);
  for (const Setting& setting : mechanicOf(tile).settings)
    order.emplace_back(setting.name);
  std::ranges::stable_sort(settings, {}, [&](const Property& setting) {
    return std::ranges::find(order, setting.key) - order.begin();
  });
}

/// What an object, its template and its tile say. A link's value is still an object's id.
std::vector<Property> settingsOf(const Object& object, Tile tile) {
  std::vector<Property> settings;
  const auto add = [&](const std::string& key, std::string_view value, int line) {
    const Setting* kind = findSetting(tile, key);
    if (kind && !trimmed(value).empty() && std::ranges::count(settings, key, &Property::key) == 0)
      settings.push_back(
          {key, kind->takesWord() ? asOneWord(value) : std::string(trimmed(value)), line});
  };
  add(std::string(kNameSetting), object.name, object.line);
  for (const Property& property : withInherited(object.properties, object.tile->info->properties))
    add(keyOf(property), property.value, object.line);
  putInOrder(settings, object, tile);
  return settings;
}

class SettingsReader {
public:
  SettingsReader(const std::vector<PlacedObject>& objects, LevelText& level)
      : level_(level), budget_(level.file) {
    for (const PlacedObject& placed : objects) {
      if (tileAt(firstCellOf(placed)) != placed.tile) // Another tile was laid over it.
        continue;
      objects_.push_back({placed, settingsOf(*placed.object, placed.tile)});
      indexById_[std::to_string(placed.object->id)] = objects_.size() - 1;
      for (const Property& setting : objects_.back().settings)
        if (setting.key == kNameSetting) {
          nameAt_[placeOf(firstCellOf(placed))] = setting.value;
          takenNames_.insert(lowercase(setting.value));
        }
    }
  }

  void read() {
    for (Entry& entry : objects_)
      for (std::size_t i = 0; i < entry.settings.size(); ++i)
        if (entry.placed.object->links.contains(entry.settings[i].key)) {
          const std::string name = nameLinkedBy(Property(entry.settings[i]));
          entry.settings[i].value = name;
        }
    for (const Entry& entry : objects_) {
      noteOtherProperties(entry.placed);
      if (!entry.settings.empty())
        addToLevel(entry);
    }
  }

private:
  struct Entry {
    PlacedObject placed;
    std::vector<Property> settings;
  };

  Tile tileAt(CellPos cell) const {
    const bool inside = cell.row >= 0 && cell.row < std::ssize(level_.rows) && cell.column >= 0 &&
                        cell.column < std::ssize(level_.rows.front());
    return inside ? static_cast<Tile>(level_.rows[cell.row][cell.column]) : Tile::air;
  }

  /// All cells of the same tile that are joined to this one, as those of one door are.
  std::set<Place> cellsJoinedTo(CellPos first) {
    std::set<Place> found{placeOf(first)};
    for (std::vector<CellPos> open{first}; !open.empty();) {
      const CellPos cell = open.back();
      open.pop_back();
      budget_.spend(kCostOfSetting);
      for (const CellPos step : {CellPos{-1, 0}, CellPos{1, 0}, CellPos{0, -1}, CellPos{0, 1}})
        if (tileAt(cell + step) == tileAt(first) && found.insert(placeOf(cell + step)).second)
          open.push_back(cell + step);
    }
    return found;
  }

  /// A door that is linked to, and has no name in any of its cells, is given one.
  std::string nameLinkedBy(const Property& link) {
    const auto index = indexById_.find(link.value);
    if (index == indexById_.end() ||
        !findSetting(objects_[index->second].placed.tile, kNameSetting))
      throw InputError(level_.file, link.line,
                       fmt::format("{} links to object {}, which is not a door in this map",
                                   inQuotes(link.key), link.value));
    Entry& target = objects_[index->second];
    const CellPos cell = firstCellOf(target.placed);
    if (nameAt_.contains(placeOf(cell)))
      return nameAt_[placeOf(cell)];
    for (const Place& place : cellsJoinedTo(cell))
      if (nameAt_.contains(place))
        return nameAt_[place];

    std::string name = std::string(kindOf(target.placed.tile).name) + link.value;
    while (!takenNames_.insert(name).second)
      name += '+';
    target.settings.push_back({std::string(kNameSetting), name, link.line});
    return nameAt_[placeOf(cell)] = name;
  }

  void noteOtherProperties(const PlacedObject& placed) {
    Names settings;
    for (const Setting& setting : mechanicOf(placed.tile).settings)
      settings.emplace_back(setting.name);
    const CellPos cell = firstCellOf(placed);
    if (!settings.empty())
      for (const std::string& name : propertiesBesideSettings(*placed.object, placed.tile))
        level_.notes.push_back(fmt::format("{} has no effect on the {} in cell {}, {}: it takes {}",
                                           inQuotes(name), kindOf(placed.tile).name, cell.column,
                                           cell.row, listed(settings)));
  }

  /// An object that is stretched over several cells is several fans, say, but only one lift.
  void addToLevel(const Entry& entry) {
    const Area& cells = entry.placed.cells;
    const bool isRun = stepAlongRun(entry.placed.tile).has_value();
    const bool isOneDoor = findSetting(entry.placed.tile, kNameSetting) != nullptr;
    for (int row = 0; row < (isOneDoor ? 1 : cells.rows); ++row)
      for (int column = 0; column < (isRun ? 1 : cells.columns); ++column) {
        const CellPos cell = firstCellOf(entry.placed) + CellPos{column, row};
        budget_.spend(kCostOfSetting + sizeOf(entry.settings), entry.placed.object->line);
        if (tileAt(cell) == entry.placed.tile)
          level_.objects.push_back({cell, entry.settings});
      }
  }

  /// In cells, which take a byte each.
  static constexpr std::int64_t kCostOfSetting = 200;

  LevelText& level_;
  Budget budget_;
  std::vector<Entry> objects_;
  std::map<std::string, std::size_t> indexById_;
  std::map<Place, std::string> nameAt_;
  std::set<std::string> takenNames_;
};

} // namespace

void readSettings(const std::vector<PlacedObject>& objects, LevelText& level) {
  SettingsReader(objects, level).read();
}

bool hasMoreThanSettings(const Object& object) {
  const Tile tile = object.tile ? object.tile->info->tile.value_or(Tile::air) : Tile::air;
  return (!object.name.empty() && !findSetting(tile, kNameSetting)) ||
         !propertiesBesideSettings(object, tile).empty();
}

} // namespace pcat::formats::tiled
