#pragma once

#include "editor/draft/draft.hpp"
#include "sim/setting.hpp"

// Objects' settings, and the links between them.

namespace pcat::editor {

/// All the cells of the object in a cell, in reading order: a whole door, or a whole lift.
std::vector<CellPos> cellsOfObject(const Draft& draft, CellPos cell);

/// Whether there is anything to choose for it: settings, or a sign's words.
bool hasChoices(Tile tile);

/// As the file has it, or empty if it is left out.
std::string settingOf(const Draft& draft, CellPos cell, std::string_view name);

/// An empty value leaves it out. A word loses the characters that the format cannot hold.
void setSetting(Draft& draft, CellPos cell, std::string_view name, std::string_view value);

/// Whether `link` does anything from this tile.
bool canLink(Tile tile);

/// From a switch or a boss, it makes that open the door at `to`, or with no door there, the doors
/// that have no name. From a lift or a crow, it lays a straight track toward `to` in place of the
/// old one.
void link(Draft& draft, CellPos from, CellPos to);

} // namespace pcat::editor
