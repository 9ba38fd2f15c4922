#pragma once

#include "sim/tuning/tuning.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace pcat {

/// One constant of config.hpp, as it is written there.
struct Constant {
  std::string_view name;
  double value;
  std::string_view unit; ///< px, px/s, px/s², s, ratio, count or policy.
  double min;
  double max;
  std::string_view meaning;
  std::string_view section;
  Fixed Tuning::*field;

  /// Counts and policies take whole numbers only.
  constexpr bool whole() const { return unit == "count" || unit == "policy"; }
};

/// Every constant, in the header's order.
std::span<const Constant> constants();

/// The constant of that name, or null.
const Constant* findConstant(std::string_view name);

/// A value for one constant, in place of the one in config.hpp.
struct Override {
  const Constant* constant = nullptr;
  double value = 0;

  friend bool operator==(const Override&, const Override&) = default;
};

/// A value for every constant, in px and seconds. It starts with those of config.hpp.
class TuningSheet {
public:
  TuningSheet();

  double get(const Constant& constant) const;

  /// The value is held to the constant's range.
  void set(const Constant& constant, double value);

  /// Sets each in turn.
  void set(std::span<const Override> overrides);

  Tuning tuning() const;

  friend bool operator==(const TuningSheet&, const TuningSheet&) = default;

private:
  std::vector<double> values_;
};

} // namespace pcat
