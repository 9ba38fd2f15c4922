#include "game/run/session.hpp"

namespace pcat::game {
namespace {

/// Rewinding starts at the speed of play, to pick a moment, and speeds up to cover ground.
Tick rewindSpeed(int ticksHeld) { return std::min(1 + ticksHeld / (kTicksPerSecond / 2), 4); }

bool takesOver(const Buttons& buttons) {
  return buttons.pressed(Action::left) || buttons.pressed(Action::right) ||
         buttons.pressed(Action::down) || buttons.pressed(Action::jump) ||
         buttons.pressed(Action::retry);
}

} // namespace

Session::Session(SharedLevel level, const TuningSheet& sheet)
    : run_(std::move(level), sheet), firstSheet_(sheet) {
  awaitFlap();
}

void Session::tick(const Buttons& buttons, std::optional<Offset> stick, Events& events) {
  events.clear();
  run_.rest();
  rewindingFor_ = buttons.held(Action::rewind) ? rewindingFor_ + 1 : 0;
  if (showing() && (!scripted() || rewinding() || takesOver(buttons)))
    tape_.reset();

  if (rewinding())
    rewind();
  else if (!tape_)
    play(buttons, stick, events);
  else if (scripted())
    playTape(events);

  if (!aiming())
    aim_.cancel();
  if (ghost_)
    ghost_->follow(run_.ticks());
}

void Session::race(Script best) {
  ghost_.emplace(run_.sharedLevel(), TuningSheet{}, std::move(best));
}

void Session::show(Script route) {
  tape_.emplace(std::move(route), run_.ticks());
  helped_ = true;
  waiting_ = false;
}

void Session::watch(Script script, std::vector<formats::Retune> retunes) {
  retunes_ = std::move(retunes);
  show(std::move(script));
  watching_ = true;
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

void Session::awaitFlap() {
  const World& world = run_.world();
  waiting_ = !tape_ && world.status == Status::playing && world.cat.form == Form::flap;
}

void Session::retune(const TuningSheet& sheet) {
  if (watching_)
    return;
  if (showing() && sheet != run_.sheet())
    tape_.reset();
  run_.retune(sheet);
}

void Session::reload(SharedLevel level) {
  if (showing())
    tape_.reset();
  ghost_.reset();
  run_.reload(std::move(level));
  awaitFlap();
}

bool Session::aiming() const {
  const World& world = run_.world();
  return !tape_ && !rewinding() && world.status == Status::playing && world.cat.aiming();
}

void Session::rewind() {
  if (run_.rewind(rewindSpeed(rewindingFor_)))
    helped_ = true;
  awaitFlap();
}

void Session::playTape(Events& events) {
  if (!retunes_.empty())
    run_.retune(formats::retuned(firstSheet_, retunes_, run_.ticks()));
  run_.advance(tape_->at(run_.ticks()), events);
}

void Session::play(const Buttons& buttons, std::optional<Offset> stick, Events& events) {
  if (waiting_) {
    if (!buttons.pressed(Action::jump) && !buttons.pressed(Action::retry))
      return;
    // The cat may still believe that jump is down, and would take this press for a hold.
    if (run_.world().cat.jumpHeld)
      run_.advance({}, events);
    waiting_ = false;
  }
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
  return {.left = buttons.held(Action::left),
          .right = buttons.held(Action::right),
          .down = buttons.held(Action::down),
          .jump = buttons.held(Action::jump)};
}

} // namespace pcat::game
