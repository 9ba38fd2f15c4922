// The presses and clicks that are not for the cat. The cat's own go through the shell's latch.
#include "ui/screens/play.hpp"
#include "ui/screens/screens.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using game::Action;

/// The drag, in a `Painter`'s units, that launches at full power.
constexpr double kFullPull = 200;

} // namespace

bool Play::press(const game::Control& control) {
  if (std::exchange(searching_, false)) {
    guide_.cancel();
    return true;
  }
  if (panel_ && panel_->takes(control)) {
    panel_->press(control);
    return true;
  }
  for (const Action action :
       {Action::pause, Action::tuningPanel, Action::collisionView, Action::freeze, Action::step})
    if (shell_.bindings.triggers(control, action)) {
      act(action);
      return true;
    }
  if (ended() && shell_.bindings.triggers(control, Action::retry)) {
    restart();
    return true;
  }
  if (!shell_.bindings.triggers(control, Action::rewind))
    return false;
  if (frozen_)
    session_.stepBack();
  else
    shell_.sound().play(audio::Cue::rewind);
  return frozen_;
}

void Play::point(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  if (pointer.kind == Kind::moved)
    pointedAt_ = secondsPlayed_;
  if (pull_)
    return stretch(*pull_, pointer);
  if (panel_ && panel_->point(pointer))
    return;
  const bool clicked = pointer.kind == Kind::pressed;
  if (pointer.kind == Kind::back || (clicked && pauseButton_.contains(pointer.at)))
    act(Action::pause);
  else if (clicked && session_.aiming())
    pull_ = {pointer.at, pointer.at};
  else if (clicked && session_.run().world().cat.form == Form::flap)
    shell_.latch.tap(Action::jump);
}

void Play::stretch(Pull& drawn, const Pointer& pointer) {
  const bool cancelled = pointer.kind == Pointer::Kind::back;
  drawn.to = cancelled ? drawn.from : pointer.at;
  const Point pull = (drawn.to - drawn.from) / kFullPull;
  session_.aim().drag({static_cast<float>(pull.x), static_cast<float>(pull.y)});
  if (cancelled || pointer.kind == Pointer::Kind::released) {
    session_.aim().letGo();
    pull_.reset();
  }
}

bool Play::repeats(const game::Control& control) const { return panel_ && panel_->takes(control); }

void Play::interrupt() {
  if (!ended())
    openPause(shell_, *this);
}

void Play::act(Action action) {
  if (action == Action::tuningPanel || (action == Action::pause && panel_)) {
    togglePanel();
  } else if (action == Action::pause) {
    ended() ? openResults(shell_, *this) : openPause(shell_, *this);
  } else if (action == Action::collisionView) {
    collisionView_ = !collisionView_;
    frozen_ = false;
  } else {
    collisionView_ = true;
    frozen_ = action == Action::step || !frozen_;
    if (action == Action::step)
      takeTicks(1);
  }
}

void Play::togglePanel() {
  if (panel_)
    panel_.reset();
  else if (course_.replay)
    shell_.toasts.tell("A replay keeps the tuning that it was recorded with.");
  else
    panel_.emplace(shell_, collisionView_);
}

} // namespace pcat::ui
