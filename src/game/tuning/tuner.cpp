#include "game/tuning/tuner.hpp"

#include "solver/repair/scaling.hpp"

#include <cmath>

namespace pcat::game {
namespace {

const Constant& gravity() { return solver::constantNamed("gravity"); }

/// The hang adds to a jump's height, so the speed at which it starts must keep in step too.
std::vector<const Constant*> heightSpeeds() {
  std::vector<const Constant*> speeds = solver::launchSpeeds();
  speeds.push_back(&solver::constantNamed("apex_speed"));
  return speeds;
}

} // namespace

void Tuner::setOwn(TuningSheet own) {
  own_ = std::move(own);
  noteHeights();
}

TuningSheet Tuner::sheet() const {
  TuningSheet sheet = own_;
  sheet.set(changes_);
  return sheet;
}

void Tuner::set(const Constant& constant, double value) {
  store(constant, value);
  if (keepsHeights_ && &constant == &gravity())
    restoreHeights();
  else if (heights_.contains(&constant))
    noteHeight(constant, sheet());
}

void Tuner::keepHeights(bool on) {
  keepsHeights_ = on;
  if (on) {
    noteHeights();
    restoreHeights();
  }
}

std::optional<std::size_t> Tuner::preset() const {
  const TuningSheet now = sheet();
  for (std::size_t index = 0; index < presets().size(); ++index) {
    TuningSheet its = own_;
    its.set(presets()[index].changesTo(own_));
    if (its == now)
      return index;
  }
  return std::nullopt;
}

void Tuner::choosePreset(std::size_t index) {
  changes_ = presets()[index].changesTo(own_);
  noteHeights();
}

/// A value that is the level's own is no change, and must not follow the player to other levels.
void Tuner::store(const Constant& constant, double value) {
  changes_ = value == own_.get(constant) ? solver::without(changes_, constant)
                                         : solver::merged(changes_, {{&constant, value}});
}

void Tuner::noteHeight(const Constant& speed, const TuningSheet& sheet) {
  if (const double pull = sheet.get(gravity()); pull > 0)
    heights_[&speed] = sheet.get(speed) * sheet.get(speed) / (2 * pull);
}

/// A speed that the player has left alone was meant for the level's own gravity.
void Tuner::noteHeights() {
  heights_.clear();
  for (const Constant* speed : heightSpeeds())
    noteHeight(*speed, solver::sets(changes_, *speed) ? sheet() : own_);
}

void Tuner::restoreHeights() {
  const double pull = sheet().get(gravity());
  if (pull <= 0) // With no gravity, every launch goes on for ever.
    return;
  for (const auto& [speed, height] : heights_) {
    const double exact = std::sqrt(2 * pull * height);
    const double own = own_.get(*speed);
    const double value = std::abs(exact - own) < 0.5 ? own : std::round(exact);
    store(*speed, std::clamp(value, speed->min, speed->max));
  }
}

} // namespace pcat::game
