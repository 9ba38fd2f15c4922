#pragma once

#include "pcat/geometry.hpp"
#include "sim/tuning/unit.hpp"

#include <span>
#include <string>
#include <string_view>

namespace pcat {

/// Something that a level can choose for one object, such as a lift's speed.
struct Setting {
  std::string_view name;
  std::string_view unit; ///< One of config.hpp's units, or empty if it takes a word.
  double min = 0;
  double max = 0;
  std::string_view meaning;
  std::span<const std::string_view> choices = {}; ///< The words that it takes, if not just any.

  constexpr bool takesWord() const { return unit.empty(); }
};

/// The choice that a level makes for the object in one cell.
struct SettingValue {
  CellPos cell{};
  const Setting* setting = nullptr;
  double number = 0;
  std::string word;
};

} // namespace pcat
