#include "ui/play/attempt.hpp"
#include "solver/repair/changes.hpp"

namespace pcat::ui {

Attempt::Attempt(game::Course course, const std::vector<Override>& changes,
                 const formats::Settings& settings, formats::Saves& saves)
    : changes_(changes), settings_(settings), saves_(saves), course_(std::move(course)),
      session_(course_.level, sheet()) {
  if (course_.resumes)
    carryOn();
  startScripts();
}

void Attempt::carryOn() {
  const formats::UnfinishedRun* left = saves_.unfinishedRunIn(course_.id);
  if (left != nullptr && session_.carryOn(left->replay, left->assisted))
    recordKeeper_.resume(run());
}

game::Speedrun Attempt::endSpeedrunLeg() {
  game::Speedrun speedrun = course_.speedrun.value_or(game::Speedrun{});
  game::addToSpeedrun(speedrun, run(), recordKeeper_.eligibility(), saves_);
  return speedrun;
}

void Attempt::restart(game::Course course) {
  keepPlace();
  if (saves_.unfinishedRunIn(course_.id) != nullptr && !course_.replay)
    saves_.saveUnfinishedRun(std::nullopt);
  course_ = std::move(course);
  session_ = game::Session{course_.level, sheet()};
  recordKeeper_ = {};
  startScripts();
}

void Attempt::reload(const game::SharedLevel& level) {
  course_.level = level;
  session_.reload(level);
  retune();
}

void Attempt::retune() { session_.retune(sheet()); }

const Events& Attempt::tick(const game::Buttons& buttons, std::optional<game::Offset> stick,
                            bool stepped) {
  game::Eligibility allowed = game::eligibilityOf(*course_.level, sheetWithoutAssists(), settings_);
  if (stepped)
    allowed = std::max(allowed, game::Eligibility::assisted);
  session_.tick(buttons, stick, events_);
  recordKeeper_.notice(course_, session_, events_, allowed, saves_);
  return events_;
}

TuningSheet Attempt::sheetWithoutAssists() const {
  return solver::sheetOf(*course_.level, changes_);
}

TuningSheet Attempt::sheet() const { return game::withAssists(sheetWithoutAssists(), settings_); }

/// The replay that is watched, which brings its own constants, or the ghost that is raced.
void Attempt::startScripts() {
  if (course_.replay)
    session_.watch(*course_.replay);
  else if (const std::optional<formats::Replay> ghost = game::ghostOf(course_, saves_))
    session_.race(*ghost);
}

} // namespace pcat::ui
