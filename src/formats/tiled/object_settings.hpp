#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

// A tile that has settings is a tile object in a map, and its settings are the object's properties.
// A door's name is the object's own name, and a switch links to that object, so Tiled draws an
// arrow between them.

namespace pcat::formats::tiled {

constexpr std::string_view kNameSetting = "name";

/// Whether the setting's value is the name of another object.
inline bool isLink(const Setting& setting) {
  return setting.takesWord() && setting.choices.empty() && setting.name != kNameSetting;
}

/// The step from one cell of a lift or a door to the next, or none for any other tile. Such a run
/// is one object in Tiled, and its settings belong to its first cell.
std::optional<CellPos> stepAlongRun(Tile tile);

/// The layer that holds the level's objects. Their cells become air in `terrain`, which starts as
/// the level's rows. They are numbered from 1.
Element objectLayer(const LevelText& level, std::vector<std::string>& terrain);

/// One of pcat's tiles that lies in a map as an object.
struct PlacedObject {
  const Object* object = nullptr;
  Tile tile = Tile::air;
  Area cells; ///< Of the level.
};

/// Fills in the objects of a level that has its rows, and notes any property that is no setting.
/// Throws `InputError`.
void readSettings(const std::vector<PlacedObject>& objects, LevelText& level);

/// Whether an object has a name or a property that does not become a setting.
bool hasMoreThanSettings(const Object& object);

} // namespace pcat::formats::tiled
