#include "sim/things.hpp"

#include "sim/mechanic.hpp"

namespace pcat {
namespace {

struct Meeting {
  Fixed distance; ///< Along the path.
  Touch touch;

  /// In a tie, the goal comes first.
  auto order() const {
    return std::tuple{distance, touch.tile != Tile::goal, touch.tile, touch.cell.row,
                      touch.cell.column};
  }
};

/// More than the cells that the fastest tick can cover.
constexpr std::size_t kMostThings = 256;
using ThingCells = SmallList<CellPos, kMostThings>;

[[gnu::noinline]] void touchInOrder(StepContext& context, const ThingCells& cells) {
  const Path& path = context.path;
  SmallList<Meeting, kMostThings> meetings;
  for (const CellPos cell : cells) {
    const Box box = context.frame.convert(context.level.boxOf(cell));
    const bool fresh = !path.boxAt(path.start()).overlaps(box);
    if (const std::optional<Fixed> distance = path.distanceTo(box))
      meetings.add({*distance, {cell, context.level.cell(cell).tile, fresh}});
  }
  std::sort(meetings.begin(), meetings.end(),
            [](const Meeting& a, const Meeting& b) { return a.order() < b.order(); });
  for (const Meeting& meeting : meetings) {
    const Mechanic& mechanic = mechanicOf(meeting.touch.tile);
    PCAT_ASSERT(mechanic.touch != nullptr);
    if (context.playing())
      mechanic.touch(context, meeting.touch);
  }
}

} // namespace

void touchThings(StepContext& context) {
  ThingCells cells;
  context.level.things().forEachIn(context.frame.convert(context.path.bounds()),
                                   [&](CellPos cell) { cells.add(cell); });
  if (!cells.empty())
    touchInOrder(context, cells);
}

} // namespace pcat
