// The presses and clicks that are not for the cat. The cat's own go through the shell's latch.
#include "pcat/app/screens/play.hpp"
#include "pcat/app/screens/screens.hpp"

#include <utility>

namespace pcat::app {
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
  if (panel_ && panel_->point(pointer) && !dragFrom_)
    return;
  if (pointer.kind == Kind::back && !dragFrom_)
    act(Action::pause);
  else if (pointer.kind == Kind::pressed && session_.aiming())
    dragFrom_ = pointer.at;
  else if (pointer.kind == Kind::pressed && session_.run().world().cat.form == Form::flap)
    shell_.latch.tap(Action::jump);
  if (!dragFrom_)
    return;

  const Point pull = pointer.kind == Kind::back ? Point{} : (pointer.at - *dragFrom_) / kFullPull;
  session_.aim().drag({static_cast<float>(pull.x), static_cast<float>(pull.y)});
  if (pointer.kind == Kind::released || pointer.kind == Kind::back) {
    session_.aim().letGo();
    dragFrom_.reset();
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

} // namespace pcat::app
