#include "solver/repair/scaling.hpp"

#include "solver/repair/notches.hpp"

#include <cmath>

namespace pcat::solver {
namespace {

/// What the tempo multiplies a constant by.
double factorAt(const Constant& constant, double tempo) {
  if (constant.unit == "px/s²")
    return tempo * tempo;
  if (constant.unit == "px/s")
    return tempo;
  return constant.unit == "s" ? 1 / tempo : 1;
}

/// These suit the player's hands, which keep their own tempo.
bool forgives(const Constant& constant) {
  return constant.section == "Kindness" || constant.name == "coyote_time" ||
         constant.name == "jump_buffer_time";
}

Override scaledBy(const TuningSheet& sheet, const Constant& constant, double factor) {
  return {&constant, nearestNotch(constant, sheet.get(constant) * factor)};
}

} // namespace

bool followsTempo(const Constant& constant) {
  return factorAt(constant, 2) != 1 && !forgives(constant);
}

std::optional<double> tempoBetween(const Constant& constant, double from, double to) {
  if (!followsTempo(constant) || from <= 0 || to <= 0)
    return std::nullopt;
  if (constant.unit == "px/s²")
    return std::sqrt(to / from);
  return constant.unit == "s" ? from / to : to / from;
}

Changes atTempo(const TuningSheet& sheet, double tempo) {
  Changes changes;
  for (const Constant& constant : constants())
    if (followsTempo(constant))
      changes.push_back(scaledBy(sheet, constant, factorAt(constant, tempo)));
  return changes;
}

const std::vector<const Constant*>& launchSpeeds() {
  static const std::vector<const Constant*> speeds{
      &constantNamed("jump_speed"), &constantNamed("wall_jump_speed"), &constantNamed("flap_speed"),
      &constantNamed("spring_speed"), &constantNamed("bounce_speed")};
  return speeds;
}

Changes scaledBy(const TuningSheet& sheet, const std::vector<const Constant*>& chosen,
                 double factor) {
  Changes changes;
  for (const Constant* constant : chosen)
    changes.push_back(scaledBy(sheet, *constant, factor));
  return changes;
}

} // namespace pcat::solver
