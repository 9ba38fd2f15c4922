#include "editor/draft/grid.hpp"

namespace pcat::editor {

Grid::Grid(int columns, int rows)
    : columns_(columns), rows_(rows, std::make_shared<std::string>(columns, kBlank)) {}

Grid::Grid(const std::vector<std::string>& rows) : columns_(static_cast<int>(rows.front().size())) {
  rows_.reserve(rows.size());
  for (const std::string& row : rows)
    rows_.push_back(std::make_shared<std::string>(row));
}

bool operator==(const Grid& a, const Grid& b) {
  return std::ranges::equal(a.rows_, b.rows_, [](const auto& one, const auto& other) {
    return one == other || *one == *other;
  });
}

void Grid::set(CellPos cell, char glyph) {
  std::shared_ptr<std::string>& row = rows_[cell.row];
  if ((*row)[cell.column] == glyph)
    return;
  if (row.use_count() > 1)
    row = std::make_shared<std::string>(*row);
  (*row)[cell.column] = glyph;
}

std::vector<CellPos> Grid::find(char glyph) const {
  std::vector<CellPos> cells;
  for (int row = 0; row < std::ssize(rows_); ++row)
    for (std::size_t column = rows_[row]->find(glyph); column != std::string::npos;
         column = rows_[row]->find(glyph, column + 1))
      cells.push_back({static_cast<int>(column), row});
  return cells;
}

bool Grid::blank() const { return *this == Grid{columns_, area().rows()}; }

std::vector<std::string> Grid::lines() const {
  std::vector<std::string> lines;
  lines.reserve(rows_.size());
  for (const auto& row : rows_)
    lines.push_back(*row);
  return lines;
}

} // namespace pcat::editor
