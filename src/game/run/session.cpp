#include "game/run/session.hpp"

namespace pcat::game {
namespace {

/// Rewinding starts at the speed of play, to pick a moment, and speeds up to cover ground.
Tick rewindSpeed(int ticksHeld) { return std::min(1 + ticksHeld / (kTicksPerSecond / 2), 4); }

/// The buttons of the simulation for which `test` is true, such as `Buttons::held`.
Input buttonsThatAre(bool (Buttons::*test)(Action) const, const Buttons& buttons) {
  Input input;
  for (const Button& button : kButtons)
    if (const std::optional<Action> action = actionOf(button))
      input.*button.held = (buttons.*test)(*action);
  return input;
}

bool anyPressed(const Buttons& buttons) {
  return buttonsThatAre(&Buttons::pressed, buttons) != Input{};
}

} // namespace

Session::Session(SharedLevel level, const TuningSheet& sheet) : run_(std::move(level), sheet) {
  awaitFlap();
}

void Session::tick(const Buttons& buttons, std::optional<Offset> stick, Events& events) {
  events.clear();
  run_.rest();
  rewindingFor_ = buttons.held(Action::rewind) ? rewindingFor_ + 1 : 0;
  if (showing() && (!scripted() || rewinding() || anyPressed(buttons)))
    playback_.reset();

  if (rewinding())
    rewind();
  else if (!playback_)
    play(buttons, stick, events);
  else
    playback_->playTick(run_, events);

  stuckWatch_.notice(run_.world());
  if (!aiming())
    aim_.cancel();
  if (ghost_)
    ghost_->follow(run_.ticks());
}

void Session::show(Script route) {
  playback_.emplace(formats::Replay{.script = std::move(route), .deaths = run_.world().deaths},
                    run_.ticks());
  helped_ = true;
  waiting_ = false;
}

void Session::watch(formats::Replay replay) {
  const SharedLevel level = replay.versions.empty() ? run_.sharedLevel() : replay.versions[0].level;
  replay.tuning = formats::rulesOf(replay, *level);
  run_ = Run{level, *replay.tuning};
  playback_.emplace(replay);
  watching_ = true;
  waiting_ = false;
}

bool Session::carryOn(const formats::Replay& left, bool helped) {
  if (left.levelHash != run_.level().hash() || left.versions.size() > 1)
    return false;
  Run run{run_.sharedLevel(), formats::rulesOf(left, run_.level())};
  Events unheard;
  for (Playback playback{left}; playback.playTick(run, unheard);) {
  }
  if (run.over() || formats::endDifference(left, run.world()))
    return false;
  // Under other rules than it was begun with, a run can finish but sets no time.
  helped_ = helped || run.sheet() != run_.sheet();
  run.retune(run_.sheet());
  run_ = std::move(run);
  if (run_.world().status == Status::playing)
    run_.advance({.retry = true}, unheard);
  skipDeath();
  run_.rest();
  awaitFlap();
  return true;
}

void Session::stepBack() {
  Events none;
  rewindingFor_ = 0;
  tick(Buttons{}.press(Action::rewind), std::nullopt, none);
  rewindingFor_ = 0;
}

void Session::skipDeath() {
  Events unheard;
  while (run_.world().status == Status::dead && !run_.over())
    run_.advance({}, unheard);
}

void Session::resume() { stillFor_ = flapping() ? kTicksPerSecond : 0; }

bool Session::flapping() const {
  const World& world = run_.world();
  return !playback_ && world.status == Status::playing && world.cat.form == Form::flap;
}

void Session::awaitFlap() { waiting_ = flapping(); }

void Session::retune(const TuningSheet& sheet) {
  if (watching_)
    return;
  if (showing() && sheet != run_.sheet())
    playback_.reset();
  run_.retune(sheet);
}

void Session::reload(SharedLevel level) {
  if (showing())
    playback_.reset();
  ghost_.reset();
  run_.reload(std::move(level));
  awaitFlap();
}

bool Session::aiming() const {
  const World& world = run_.world();
  return !playback_ && !rewinding() && world.status == Status::playing && world.cat.aiming();
}

void Session::rewind() {
  if (run_.rewind(rewindSpeed(rewindingFor_)))
    helped_ = true;
  awaitFlap();
}

void Session::play(const Buttons& buttons, std::optional<Offset> stick, Events& events) {
  if (waiting_ && !buttons.pressed(Action::jump) && !buttons.pressed(Action::retry))
    return;
  if (stillFor_ > 1 && !anyPressed(buttons)) {
    --stillFor_;
    return;
  }
  // If jump was let go while time stood still, the cat would take this press for a hold.
  const bool stoodStill = waiting_ || stillFor_ > 0;
  if (stoodStill && buttons.pressed(Action::jump) && run_.world().cat.jumpHeld)
    run_.advance({}, events);
  waiting_ = false;
  stillFor_ = 0;

  run_.advance(inputFrom(buttons, stick), events);
  if (run_.previous().status == Status::dead)
    awaitFlap();
}

Input Session::inputFrom(const Buttons& buttons, std::optional<Offset> stick) {
  if (run_.world().status == Status::dead)
    return {};
  if (buttons.pressed(Action::retry))
    return {.retry = true};
  if (aiming())
    return aim_.tick(buttons, stick);
  Input input = buttonsThatAre(&Buttons::held, buttons);
  input.retry = false; // Holding it costs one life, and not one after another.
  return input;
}

} // namespace pcat::game
