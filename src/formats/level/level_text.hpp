#pragma once

#include "formats/text.hpp"
#include "sim/level.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

/// The settings of the object in one cell: "lift 12,7: speed=90 phase=0.5".
struct ObjectText {
  CellPos cell{}; ///< From 0, though the file counts from 1.
  std::vector<Property> settings;
};

/// A piece of scenery: "clock-face 40,12: width=9 height=9 flip=1".
struct PropText {
  std::string name;
  CellPos cell{}; ///< Its top-left one, from 0.
  int width = 1;  ///< In tiles.
  int height = 1;
  bool flipped = false;

  friend bool operator==(const PropText&, const PropText&) = default;
};

/// A level as its maker wrote it. Every level format is read into this and written from it.
struct LevelText {
  std::string file;                  ///< Names it in messages.
  std::vector<std::string> comments; ///< Without their semicolons.
  std::vector<Property> header;      ///< In order. `hint` can repeat, and unknown keys are kept.
  std::vector<std::string> rows;     ///< Glyphs, with '.' for air, all of one length.
  std::vector<std::string> zones;    ///< Rows of the same size, or none.
  std::vector<std::string> looks;    ///< Likewise.
  std::vector<ObjectText> objects;
  std::vector<PropText> props;          ///< From back to front.
  std::vector<int> rowLines;            ///< The file's line for each row, where it has such lines.
  std::vector<std::string> notes;       ///< What the reader assumed, for standard error.
  std::vector<std::string> leftOut;     ///< What a map holds that a level cannot, in words.
  std::vector<std::string> linkedFiles; ///< Any others that it was read from, such as tilesets.
};

/// Reads the `.level` format. Throws `InputError`.
LevelText parseLevelText(std::string_view text, std::string_view file);

/// Writes the `.level` format.
std::string writeLevelText(const LevelText& level);

/// Adds a note for each header key that has no effect but looks as if it was meant to.
void noteLikelyTypos(LevelText& level);

/// What the header alone says. Throws `InputError`.
LevelInfo headerOf(const LevelText& text);

/// Throws `InputError`.
Level buildLevel(const LevelText& text);

/// Throws `InputError` if a grid of this size is past the limits.
void checkLevelSize(std::int64_t columns, std::int64_t rows, std::string_view file, int line = 0);

} // namespace pcat::formats
