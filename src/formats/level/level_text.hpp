#pragma once

#include "formats/text.hpp"
#include "sim/level.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

/// A level as its maker wrote it. Every level format is read into this and written from it.
struct LevelText {
  std::string file;                     ///< Names it in messages.
  std::vector<std::string> comments;    ///< Without their semicolons.
  std::vector<Property> header;         ///< In order. `hint` can repeat, and unknown keys are kept.
  std::vector<std::string> rows;        ///< Glyphs, with '.' for air, all of one length.
  std::vector<int> rowLines;            ///< The file's line for each row, where it has such lines.
  std::vector<std::string> notes;       ///< What the reader assumed, for standard error.
  std::vector<std::string> linkedFiles; ///< Any others that it was read from, such as tilesets.
};

/// Reads the `.level` format. Throws `InputError`.
LevelText parseLevelText(std::string_view text, std::string_view file);

/// Writes the `.level` format.
std::string writeLevelText(const LevelText& level);

/// Throws `InputError`.
Level buildLevel(const LevelText& text);

/// Throws `InputError` if a grid of this size is past the limits.
void checkLevelSize(std::int64_t columns, std::int64_t rows, std::string_view file, int line = 0);

} // namespace pcat::formats
