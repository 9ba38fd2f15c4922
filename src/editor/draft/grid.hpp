#pragma once

#include "editor/draft/area.hpp"

#include <memory>
#include <string>
#include <vector>

namespace pcat::editor {

/// The glyph of an empty cell, in every layer.
constexpr char kBlank = '.';

/// One layer's glyphs. A copy shares its rows until one is changed, so undo can keep a copy for
/// each step, even of a huge level. For the same reason, all copies must stay on one thread.
class Grid {
public:
  Grid() : Grid(1, 1) {}

  /// A blank one, of at least one cell.
  Grid(int columns, int rows);

  /// The rows are all of one length.
  explicit Grid(const std::vector<std::string>& rows);

  friend bool operator==(const Grid& a, const Grid& b);

  Area area() const { return {{0, 0}, {columns_ - 1, static_cast<int>(rows_.size()) - 1}}; }

  /// Outside the grid, all is blank.
  char at(CellPos cell) const {
    return area().contains(cell) ? (*rows_[cell.row])[cell.column] : kBlank;
  }

  /// The cell must be inside.
  void set(CellPos cell, char glyph);

  /// The cells that hold that glyph, in reading order.
  std::vector<CellPos> find(char glyph) const;

  bool blank() const;
  std::vector<std::string> lines() const;

  /// A grid the size of `area`, in which each cell is `glyphAt` its place there.
  template <typename GlyphAt>
  static Grid made(const Area& area, GlyphAt glyphAt) {
    Grid grid{area.columns(), area.rows()};
    area.forEachCell([&](CellPos cell) { grid.set(cell - area.first, glyphAt(cell)); });
    return grid;
  }

private:
  int columns_;
  std::vector<std::shared_ptr<std::string>> rows_;
};

} // namespace pcat::editor
