#include "formats/level/level_text.hpp"

#include "formats/input_error.hpp"
#include "formats/level/level_sections.hpp"

#include <fmt/core.h>

namespace pcat::formats {
namespace {

void checkGlyphs(std::string_view row, const Lines& lines) {
  if (row.find(':') != std::string_view::npos)
    lines.fail("'key: value' lines go above the grid");
  for (std::size_t column = 0; column < row.size(); ++column) {
    const char glyph = row[column];
    if (glyph == ' ' || isGlyph(glyph))
      continue;
    const std::string_view advice = glyph == '\t' ? ": a tab has no one width, so use '.'" : "";
    lines.fail(fmt::format("unknown glyph {} in column {}{}",
                           inQuotes(firstCharacter(row.substr(column))), column + 1, advice));
  }
}

std::string_view withoutTrailing(std::string_view line, std::string_view blanks) {
  return line.substr(0, line.find_last_not_of(blanks) + 1);
}

/// Collects the grid's lines. Blank ones count as air only once a later row shows that they are
/// inside the grid.
class GridReader {
public:
  explicit GridReader(LevelText& level) : level_(level) {}

  bool started() const { return !rows_.empty(); }

  void addBlank() { blanks_ += started() ? 1 : 0; }

  void add(std::string_view line, const Lines& lines) {
    const std::string_view visible = withoutTrailing(line, " \t");
    width_ = std::max(width_, std::ssize(visible));
    checkLevelSize(width_, std::ssize(rows_) + blanks_ + 1, level_.file, lines.number());
    checkGlyphs(visible, lines);
    if (blanks_ > 0 && level_.notes.empty())
      level_.notes.push_back(fmt::format(
          "line {} is blank and inside the grid, so it is a row of air", lines.number() - 1));
    rows_.resize(rows_.size() + blanks_);
    rows_.push_back(line.substr(0, line.find('\t')));
    level_.rowLines.resize(rows_.size(), lines.number());
    blanks_ = 0;
    dotted_ |= line.find('.') != std::string_view::npos;
  }

  /// Spaces at the ends of lines widen a grid only if it is drawn with spaces. Among dots they
  /// are strays that nobody can see.
  void finish() {
    if (!started())
      throw InputError(level_.file, 1, "the level has no grid");
    for (const std::string_view row : rows_)
      width_ = dotted_ ? width_ : std::max(width_, std::ssize(row));
    checkLevelSize(width_, std::ssize(rows_), level_.file, level_.rowLines.front());
    for (const std::string_view row : rows_) {
      std::string& glyphs = level_.rows.emplace_back(row);
      glyphs.resize(width_, '.');
      std::replace(glyphs.begin(), glyphs.end(), ' ', '.');
    }
  }

private:
  LevelText& level_;
  std::vector<std::string_view> rows_;
  std::ptrdiff_t width_ = 0;
  std::ptrdiff_t blanks_ = 0;
  bool dotted_ = false;
};

/// A comment or a value is one line, whatever it held where it came from.
std::string onOneLine(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r' || c == 0; }, ' ');
  return text;
}

} // namespace

void checkLevelSize(std::int64_t columns, std::int64_t rows, std::string_view file, int line) {
  if (columns > kMaxSide || rows > kMaxSide || columns * rows > kMaxCells)
    throw InputError(file, line,
                     fmt::format("the level is too large at {} x {} cells: the limit is 30,000 on "
                                 "a side and 4,000,000 in all",
                                 columns, rows));
}

LevelText parseLevelText(std::string_view text, std::string_view file) {
  LevelText level{.file = std::string(file)};
  GridReader grid{level};
  Lines lines{text, file};
  std::optional<std::string_view> line = lines.next();
  for (; line && !(grid.started() && isSectionTitle(*line)); line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty())
      grid.addBlank();
    else if (content.starts_with(';'))
      level.comments.emplace_back(content.substr(1));
    else if (isSectionTitle(content) && content.find(':') == std::string_view::npos)
      lines.fail(inQuotes(content) + " goes below the level's grid");
    else if (auto property = grid.started() ? std::nullopt : parseProperty(content, lines.number()))
      level.header.push_back(std::move(*property));
    else
      grid.add(*line, lines);
  }
  grid.finish();
  if (line)
    readSections(*line, lines, level);
  return level;
}

std::string writeLevelText(const LevelText& level) {
  std::string text;
  for (const std::string& comment : level.comments)
    text += ";" + onOneLine(comment) + "\n";
  for (const Property& property : level.header)
    text += onOneLine(property.key + ": " + property.value) + "\n";
  if (!text.empty())
    text += "\n";
  for (const std::string& row : level.rows)
    text += row + "\n";
  return text + writeSections(level);
}

} // namespace pcat::formats
