#include "pcat/app/screens/play.hpp"

#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/screens/hud.hpp"
#include "pcat/app/screens/screens.hpp"

#include <utility>

namespace pcat::app {
namespace {

using namespace std::chrono_literals;
using game::Action;

constexpr auto kCelebration = 1300ms;
constexpr auto kLookInterval = 150ms;
constexpr Tick kPreviewTicks = kTicksPerSecond * 3 / 2;

/// The drag, in a `Painter`'s units, that launches at full power.
constexpr double kFullPull = 200;

std::vector<std::string> signTexts(const Level& level, const Shell& shell) {
  std::vector<std::string> texts;
  for (const std::string& hint : level.info().hints)
    texts.push_back(shell.bindings.expand(hint, shell.device));
  return texts;
}

} // namespace

Play::Play(Shell& shell, game::Course course)
    : shell_(shell), course_(std::move(course)), session_(course_.level, sheet()),
      stage_(*course_.level) {
  if (course_.kind == game::Course::Kind::file && !course_.replay)
    watch_.emplace(course_.name, formats::LoadOptions{shell.options.terrain});
  begin();
}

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
  if (frozen_ && shell_.bindings.triggers(control, Action::rewind)) {
    shell_.latch.releaseAll();
    shell_.latch.tap(Action::rewind);
    takeTicks(1);
    shell_.latch.releaseAll();
    return true;
  }
  if (shell_.bindings.triggers(control, Action::rewind))
    shell_.sound().play(audio::Cue::rewind);
  return false;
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

void Play::interrupt() {
  if (!ended())
    openPause(shell_, *this);
}

void Play::surface() {
  shell_.latch.resume();
  if (std::exchange(retrying_, false))
    shell_.latch.tap(Action::retry);
  shell_.paused = false;
  session_.retune(sheet());
  session_.awaitFlap();
  session_.aim().cancel();
  dragFrom_.reset();
  signsFor_.reset();
  sinceEnd_ = {};
}

bool Play::update(game::Duration elapsed, bool onTop) {
  bool changed = reloadIfSaved(elapsed);
  if (onTop) {
    session_.retune(sheet());
    changed |= takeRoute();
    changed |= panel_ && panel_->update(session_.run(), elapsed);
    awaitResults(elapsed);
  }
  // A goal's confetti goes on falling behind the results for a while.
  const bool celebrating = ended() && sinceEnd_ < 4 * kCelebration;
  if (!celebrating && (!onTop || frozen_ || searching_))
    return changed;

  clock_.setSpeed(shell_.settings.gameSpeed);
  const int due = clock_.advance(elapsed);
  if (onTop && !frozen_)
    takeTicks(due);
  if (!onTop)
    sinceEnd_ += elapsed;
  unseenSeconds_ += game::toSeconds(elapsed) * shell_.settings.gameSpeed / 100.0;
  secondsPlayed_ += game::toSeconds(elapsed);
  return true;
}

void Play::draw(view::Canvas& canvas, const view::Font& font, bool onTop) {
  const game::Run& run = session_.run();
  const double blend = frozen_ || ended() ? 1 : clock_.fraction();
  const view::Moment moment{run.previous(), run.world(), run.tuning(), blend};

  std::optional<view::Moment> ghost;
  if (session_.ghost() && shell_.settings.ghost) {
    const game::Run& best = session_.ghost()->run();
    ghost.emplace(view::Moment{best.previous(), best.world(), best.tuning(), blend});
  }
  std::vector<Vec> aim;
  if (session_.aiming())
    aim = game::ballPath(run.world(), run.level(), run.tuning(), session_.aim().launch(),
                         kPreviewTicks);
  const std::vector<Vec> arc = panel_ ? panel_->arcFrom(moment.cat()) : std::vector<Vec>{};

  view::Options options = shell_.viewOptions();
  options.plain = collisionView_;
  stage_.setOptions(options);
  if (std::exchange(signsFor_, shell_.device) != shell_.device)
    stage_.setSigns(signTexts(run.level(), shell_));
  stage_.advance(moment, canvas.size(), std::exchange(unseenSeconds_, 0));
  stage_.draw(canvas, font, moment,
              {.ghost = ghost ? &*ghost : nullptr,
               .aim = aim,
               .arc = arc,
               .reached = panel_ ? panel_->reached() : nullptr});

  const Painter painter{canvas, font};
  drawHud(painter, shell_, *this, onTop);
  if (panel_ && onTop)
    panel_->draw(painter);
}

bool Play::repeats(const game::Control& control) const { return panel_ && panel_->takes(control); }

void Play::restart() {
  if (course_.kind == game::Course::Kind::endless && !course_.replay) {
    course_ = {course_.name, openLevel(course_.name, shell_.options)};
    stage_ = view::Stage{*course_.level};
  }
  session_ = game::Session{course_.level, sheet()};
  begin();
}

void Play::showMe() {
  session_.retune(sheet());
  session_.skipDeath();
  guide_.ask({course_.level, session_.run().tuning(), session_.run().world()});
  searching_ = true;
  frozen_ = false;
}

void Play::saveReplay() {
  if (!session_.run().replayable())
    shell_.toasts.warn("The level or its rules changed during this run, so it cannot be replayed. "
                       "Restart to record one.");
  else if (const auto path = shell_.saves.saveReplay(game::replayOf(course_, session_.run())))
    shell_.toasts.tell("Replay saved as " + path->string());
}

std::string_view Play::loadError() const { return watch_ ? watch_->error() : std::string_view{}; }

TuningSheet Play::sheet() const {
  return course_.replay ? course_.replay->tuning.value_or(TuningSheet{})
                        : game::withAssists(shell_.tuning, shell_.settings);
}

void Play::begin() {
  if (course_.replay)
    session_.watch(course_.replay->script);
  else if (std::optional<Script> best = game::bestRun(course_, shell_.saves))
    session_.race(std::move(*best));
  referee_ = {};
  stage_.reset();
  shell_.tune = audio::tuneOf(course_.level->info().theme);
  secondsPlayed_ = 0;
  signsFor_.reset();
  searching_ = false;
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

void Play::takeTicks(int count) {
  const game::Standing allowed = game::standingOf(shell_.tuning, shell_.settings);
  Events events;
  for (; count > 0; --count) {
    session_.tick(shell_.latch.take(), shell_.pads.stick(), events);
    // Playing tick by tick is as great a help as any assist.
    referee_.notice(course_, session_, events,
                    frozen_ ? std::max(allowed, game::Standing::assisted) : allowed, shell_.saves);
    stage_.notice(events);
    shell_.sound().play(events);
  }
}

bool Play::takeRoute() {
  std::optional<solver::Result> result = searching_ ? guide_.answer() : std::nullopt;
  if (!result)
    return false;
  searching_ = false;
  shell_.latch.resume();
  if (result->verdict == solver::Verdict::won)
    session_.show(std::move(result->route));
  else if (result->verdict == solver::Verdict::noRoute)
    shell_.toasts.warn("No way found from here. Rewind or retry, and ask again.");
  else
    shell_.toasts.warn("No way found in time. Ask again nearer the goal.");
  return true;
}

bool Play::reloadIfSaved(game::Duration elapsed) {
  sinceLook_ += elapsed;
  if (!watch_ || sinceLook_ < kLookInterval)
    return false;
  sinceLook_ = {};
  const std::string errorBefore = watch_->error();
  const game::SharedLevel level = watch_->poll();
  if (!level) {
    if (watch_->error() != errorBefore)
      warn(watch_->error());
    return watch_->error() != errorBefore;
  }
  stage_ = view::Stage{*level};
  course_.level = level;
  session_.reload(level);
  signsFor_.reset();
  searching_ = false;
  shell_.tune = audio::tuneOf(level->info().theme);
  shell_.toasts.tell("Level reloaded");
  return true;
}

void Play::awaitResults(game::Duration elapsed) {
  sinceEnd_ = ended() && !session_.rewinding() ? sinceEnd_ + elapsed : game::Duration{};
  const bool won = session_.run().world().status == Status::won;
  if (sinceEnd_ >= (won ? kCelebration : kCelebration / 2))
    openResults(shell_, *this);
}

} // namespace pcat::app
