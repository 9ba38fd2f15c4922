#include "sim/tuning/tuning_sheet.hpp"

#include "sim/tuning/unit.hpp"

#include <cmath>

namespace pcat {
namespace {

std::size_t rowOf(const Constant& constant) { return &constant - constants().data(); }

} // namespace

const Constant* findConstant(std::string_view name) {
  for (const Constant& constant : constants())
    if (constant.name == name)
      return &constant;
  return nullptr;
}

TuningSheet::TuningSheet() {
  for (const Constant& constant : constants())
    values_.push_back(constant.value);
}

double TuningSheet::get(const Constant& constant) const { return values_[rowOf(constant)]; }

void TuningSheet::set(const Constant& constant, double value) {
  values_[rowOf(constant)] =
      std::clamp(constant.whole() ? std::round(value) : value, constant.min, constant.max);
}

void TuningSheet::set(std::span<const Override> overrides) {
  for (const Override& each : overrides)
    set(*each.constant, each.value);
}

Tuning TuningSheet::tuning() const {
  Tuning tuning{};
  for (const Constant& constant : constants())
    tuning.*constant.field = toFixed(get(constant), constant.unit);
  return tuning;
}

} // namespace pcat
