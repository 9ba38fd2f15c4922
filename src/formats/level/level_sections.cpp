#include "formats/level/level_sections.hpp"

#include "formats/level/level_props.hpp"
#include "formats/overrides.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <set>

namespace pcat::formats {
namespace {

/// Collects the rows of a layer, which lie over the grid's from its top-left corner.
class LayerReader {
public:
  template <typename Value, std::size_t kCount>
  LayerReader(std::vector<std::string>& layer, const std::vector<std::string>& grid,
              const std::array<Named<Value>, kCount>& kinds)
      : layer_(layer) {
    layer_.assign(grid.size(), std::string(grid.front().size(), '.'));
    for (const Named<Value>& kind : kinds) {
      glyphs_ += static_cast<char>(kind.value);
      legend_ +=
          fmt::format("{}'{}' for {}", legend_.empty() ? "" : ", ", glyphs_.back(), kind.name);
    }
  }

  void add(std::string_view line, const Lines& lines) {
    if (trimmed(line).empty() && row_ == 0)
      return;
    line = line.substr(0, line.find_last_not_of(" \t.") + 1);
    if (!line.empty() && (row_ >= layer_.size() || line.size() > layer_.front().size()))
      lines.fail(fmt::format("this row goes outside the level, which is {} x {} cells",
                             layer_.front().size(), layer_.size()));
    for (std::size_t column = 0; column < line.size(); ++column) {
      const char glyph = line[column] == ' ' ? '.' : line[column];
      if (glyphs_.find(glyph) == std::string::npos)
        lines.fail(fmt::format("unknown glyph {} in column {}: use {}",
                               inQuotes(firstCharacter(line.substr(column))), column + 1, legend_));
      layer_[row_][column] = glyph;
    }
    ++row_;
  }

private:
  std::vector<std::string>& layer_;
  std::string glyphs_;
  std::string legend_;
  std::size_t row_ = 0;
};

/// "vacuum" names a robot vacuum, and "lift" either kind of lift.
bool isCalled(char glyph, std::string_view name) {
  return kindOf(static_cast<Tile>(glyph)).name.find(name) != std::string_view::npos;
}

std::string whereIsTheNearest(const LevelText& level, CellPos from, std::string_view name) {
  std::optional<CellPos> nearest;
  const auto distance = [&](CellPos to) {
    return std::abs(to.column - from.column) + std::abs(to.row - from.row);
  };
  for (int row = 0; row < std::ssize(level.rows); ++row)
    for (int column = 0; column < std::ssize(level.rows[row]); ++column)
      if (isCalled(level.rows[row][column], name) &&
          (!nearest || distance({column, row}) < distance(*nearest)))
        nearest = {column, row};
  return nearest ? fmt::format("the nearest is at {},{}", nearest->column + 1, nearest->row + 1)
                 : "the level has none";
}

/// A line of [objects] or [props].
struct Entry {
  std::string name;
  CellPos cell;
  std::vector<Property> settings;
};

/// `example` is how such a line looks.
Entry readEntry(std::string_view line, const Lines& lines, std::string_view example) {
  line = line.substr(0, line.find(';'));
  const std::size_t colon = std::min(line.find(':'), line.size());
  const std::string_view head = line.substr(0, colon);
  const std::size_t digits = head.find_first_of("0123456789");
  const std::size_t comma = head.find(',', digits);
  const std::string name = lowercase(trimmed(head.substr(0, digits)));
  if (comma == std::string_view::npos || name.empty())
    lines.fail(fmt::format(
        "write an object as its kind, its column and row, and its settings, as in '{}'", example));

  const auto column = parseWhole(trimmed(head.substr(digits, comma - digits)), 1, kMaxSide);
  const auto row = parseWhole(trimmed(head.substr(comma + 1)), 1, kMaxSide);
  if (!column || !row)
    lines.fail(fmt::format("a column and a row count from 1, as in '{}', and not {}", example,
                           inQuotes(head.substr(digits))));

  Entry entry{name, {static_cast<int>(*column - 1), static_cast<int>(*row - 1)}};
  for (const std::string& assignment :
       splitAssignments(line.substr(std::min(colon + 1, line.size())))) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos)
      lines.fail("expected NAME=VALUE, as in speed=90, not " + inQuotes(assignment));
    entry.settings.push_back(
        {lowercase(assignment.substr(0, equals)), assignment.substr(equals + 1), lines.number()});
  }
  return entry;
}

ObjectText readObject(std::string_view line, const Lines& lines, const LevelText& level) {
  const auto [name, cell, settings] = readEntry(line, lines, "lift 12,7: speed=90");
  if (cell.row >= std::ssize(level.rows) || cell.column >= std::ssize(level.rows.front()) ||
      !isCalled(level.rows[cell.row][cell.column], name))
    lines.fail(fmt::format("there is no {} at column {}, row {}: {}", inQuotes(name),
                           cell.column + 1, cell.row + 1, whereIsTheNearest(level, cell, name)));
  return {cell, settings};
}

PropText readProp(std::string_view line, const Lines& lines, const LevelText& level) {
  const Entry entry = readEntry(line, lines, "clock-face 40,12: width=9");
  const PropText* usual = findPropKind(entry.name);
  PropText prop = usual != nullptr ? *usual : PropText{entry.name};
  prop.cell = entry.cell;
  for (const Property& setting : entry.settings) {
    const auto number = parseWhole(setting.value, 0, kMaxSide);
    if (number && setting.key == "width")
      prop.width = static_cast<int>(*number);
    else if (number && setting.key == "height")
      prop.height = static_cast<int>(*number);
    else if (number && setting.key == "flip")
      prop.flipped = *number != 0;
    else
      lines.fail("a prop takes width, height and flip, each a whole number, and not " +
                 inQuotes(setting.key + '=' + setting.value));
  }
  if (const std::optional<std::string> cause = whyNotAdd(prop, level))
    lines.fail(*cause);
  return prop;
}

std::string writeLayer(std::string_view title, const std::vector<std::string>& rows) {
  std::string text = rows.empty() ? "" : fmt::format("\n[{}]\n", title);
  for (const std::string& row : rows)
    text += row + '\n';
  return text;
}

} // namespace

bool isSectionTitle(std::string_view line) {
  return trimmed(line).starts_with('[') && trimmed(line).ends_with(']');
}

void readSections(std::string_view firstTitle, Lines& lines, LevelText& level) {
  std::set<std::string> seen;
  std::optional<LayerReader> layer; // None in [objects] and [props].
  std::string title;
  for (std::optional line = firstTitle; line; line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (isSectionTitle(content)) {
      title = lowercase(trimmed(content.substr(1, content.size() - 2)));
      if (!seen.insert(title).second)
        lines.fail(inQuotes(content) + " is given twice: keep one");
      if (title == "zones")
        layer.emplace(level.zones, level.rows, kZones);
      else if (title == "looks")
        layer.emplace(level.looks, level.rows, kLooks);
      else if (title == "objects" || title == "props")
        layer.reset();
      else
        lines.fail("unknown section " + inQuotes(content) +
                   ": use [zones], [looks], [objects] or [props]");
    } else if (content.starts_with(';')) {
      level.comments.emplace_back(content.substr(1));
    } else if (layer) {
      layer->add(*line, lines);
    } else if (!content.empty()) {
      if (title == "props")
        level.props.push_back(readProp(content, lines, level));
      else
        level.objects.push_back(readObject(content, lines, level));
      if (const std::size_t comment = content.find(';'); comment != std::string_view::npos)
        level.comments.emplace_back(content.substr(comment + 1));
    }
  }
}

std::string writeSections(const LevelText& level) {
  std::string text = writeLayer("zones", level.zones) + writeLayer("looks", level.looks);
  if (!level.objects.empty())
    text += "\n[objects]\n";
  for (const auto& [cell, settings] : level.objects) {
    const auto tile = static_cast<Tile>(level.rows.at(cell.row).at(cell.column));
    text += fmt::format("{} {},{}:", kindOf(tile).name, cell.column + 1, cell.row + 1);
    for (const Property& setting : settings)
      text += fmt::format(" {}={}", setting.key, setting.value);
    text += '\n';
  }
  if (!level.props.empty())
    text += "\n[props]\n";
  for (const PropText& prop : level.props)
    text += writeProp(prop) + '\n';
  return text;
}

} // namespace pcat::formats
