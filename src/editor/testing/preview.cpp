#include "editor/testing/preview.hpp"

#include "formats/level/level_build.hpp"

namespace pcat::editor {
namespace {

/// Each fault costs another try at the whole level. After this many, all of a kind go at once.
constexpr std::size_t kFaultsOneByOne = 12;

constexpr std::size_t kMostLinks = 1000;

/// Takes out the tile in a cell, or all like it from there on.
void takeOut(formats::LevelText& text, CellPos cell, bool all) {
  const char glyph = text.rows[cell.row][cell.column];
  text.rows[cell.row][cell.column] = kBlank;
  for (int row = cell.row; all && row < std::ssize(text.rows); ++row)
    std::replace(text.rows[row].begin() + (row == cell.row ? cell.column : 0), text.rows[row].end(),
                 glyph, kBlank);
  std::erase_if(text.objects, [&](const formats::ObjectText& object) {
    return text.rows[object.cell.row][object.cell.column] == kBlank;
  });
}

std::vector<Link> linksOf(const Level& level, const Grid& tiles) {
  std::multimap<int, CellPos> doors;
  for (const CellPos door : tiles.find(static_cast<char>(Tile::door)))
    if (level.tile(door + kLeft) != Tile::door && level.tile(door + kUp) != Tile::door)
      doors.emplace(level.itemAt(door), door);
  std::vector<Link> links;
  const auto add = [&](CellPos from, int item) {
    for (auto [door, end] = doors.equal_range(item); door != end && links.size() < kMostLinks;
         ++door) {
      // The wire ends on the part of a tall door that is nearest.
      CellPos to = door->second;
      while (to.row < from.row && level.tile(to + kDown) == Tile::door)
        to = to + kDown;
      links.push_back({from, to});
    }
  };
  for (const CellPos button : tiles.find(static_cast<char>(Tile::doorSwitch)))
    add(button, level.itemAt(button));
  for (const Round& round : level.rounds())
    add(round.cell, round.door);
  return links;
}

} // namespace

Preview previewOf(formats::LevelText text) {
  Preview preview;
  while (!preview.level) {
    try {
      preview.level = std::make_shared<Level>(formats::assembleLevel(text));
    } catch (const LevelError& error) {
      const bool lacksCat = error.cell.row < 0;
      const CellPos cell = lacksCat ? CellPos{} : error.cell;
      preview.faults.push_back({cell, error.what()});
      takeOut(text, cell, preview.faults.size() > kFaultsOneByOne && !lacksCat);
      if (lacksCat)
        text.rows[0][0] = static_cast<char>(Tile::start);
    }
  }
  if (preview.level->has(kDoor))
    preview.links = linksOf(*preview.level, Grid{text.rows});
  return preview;
}

Draft startingAt(Draft draft, CellPos cell) {
  cell = draft.area().nearest(cell);
  const auto isOpen = [&](CellPos at) {
    return draft.tile(at) == Tile::air || draft.tile(at) == Tile::start;
  };
  while (cell.row > 0 && !isOpen(cell))
    cell = cell + kUp;
  // The cat gets its bell by dropping through one.
  const CellPos above =
      cell + (draft.grid(Layer::zones).at(cell) == static_cast<char>(Zone::reversed) ? kDown : kUp);
  const bool belled =
      !draft.find(Tile::bell).empty() && draft.area().contains(above) && isOpen(above);
  draft.put(belled ? above : cell, Tile::start);
  if (belled)
    draft.put(cell, Tile::bell);
  return draft;
}

} // namespace pcat::editor
