#include "ui/screens/play.hpp"

#include "game/open/open_run.hpp"
#include "game/progress/medals.hpp"
#include "ui/screens/screens.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using namespace std::chrono_literals;
using game::Action;

constexpr auto kCelebration = 1500ms;
constexpr auto kLastLook = 700ms; ///< At any other end of a run.
constexpr auto kLookInterval = 150ms;
constexpr double kPauseOfferSeconds = 3;

} // namespace

Play::Play(Shell& shell, game::Course course)
    : shell_(shell), course_(std::move(course)), session_(course_.level, sheet()),
      stage_(*course_.level) {
  if (course_.kind == game::Course::Kind::file && !course_.replay)
    watch_.emplace(course_.name, formats::LoadOptions{shell.options.terrain});
  begin();
}

void Play::surface() {
  shell_.latch.resume();
  if (std::exchange(retrying_, false))
    shell_.latch.tap(Action::retry);
  shell_.paused = false;
  session_.retune(sheet());
  session_.awaitFlap();
  session_.aim().cancel();
  pull_.reset();
  signsFor_.reset();
  sinceEnd_ = {};
}

bool Play::update(game::Duration elapsed, bool onTop) {
  bool changed = reloadIfSaved(elapsed);
  if (onTop) {
    session_.retune(sheet());
    changed |= takeRoute();
    awaitResults(elapsed);
  }
  changed |= panel_ && panel_->update(session_.run(), elapsed);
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

void Play::restart() {
  if (course_.kind == game::Course::Kind::endless && !course_.replay) {
    course_ = {course_.name, game::openLevel(course_.name, shell_.options)};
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
  const game::Run& run = session_.run();
  const formats::Replay replay = game::replayOf(course_, run);
  const auto path = shell_.saves.saveReplay(replay);
  if (!path)
    return;
  shell_.toasts.tell("Replay saved as " + path->string());
  if (run.tooLong())
    shell_.toasts.warn("This run is too long for one replay, which holds its first " +
                       game::clockText(formats::lengthOf(replay.script)) + ".");
  if (run.edited())
    shell_.toasts.warn("The level was edited during this run, so its replay may not play out the "
                       "same. Restart to record one that does.");
}

/// To a newcomer, and to anyone who reaches for the mouse.
bool Play::offersPause() const {
  const double since = course_.index == 0 ? std::max(pointedAt_, 0.0) : pointedAt_;
  return secondsPlayed_ - since < kPauseOfferSeconds && !panel_ && !pull_ && !frozen_ && !ended();
}

std::string_view Play::loadError() const { return watch_ ? watch_->error() : std::string_view{}; }

TuningSheet Play::sheet() const {
  return course_.replay ? course_.replay->tuning.value_or(TuningSheet{})
                        : game::withAssists(shell_.tuning, shell_.settings);
}

void Play::begin() {
  if (course_.replay)
    session_.watch(course_.replay->script, course_.replay->retunes);
  else if (std::optional<Script> best = game::bestRun(course_, shell_.saves))
    session_.race(std::move(*best));
  recordKeeper_ = {};
  stage_.reset();
  shell_.tune = audio::tuneOf(course_.level->info().theme);
  secondsPlayed_ = 0;
  fishCaughtAt_ = pointedAt_ = -kPauseOfferSeconds;
  signsFor_.reset();
  searching_ = false;
}

void Play::takeTicks(int count) {
  const game::Eligibility allowed = game::eligibilityOf(shell_.tuning, shell_.settings);
  Events events;
  for (; count > 0; --count) {
    session_.tick(shell_.latch.take(), shell_.pads.stick(), events);
    // Playing tick by tick is as great a help as any assist.
    recordKeeper_.notice(course_, session_, events,
                         frozen_ ? std::max(allowed, game::Eligibility::assisted) : allowed,
                         shell_.saves);
    for (const Event& event : events)
      if (event.kind == EventKind::fish)
        fishCaughtAt_ = secondsPlayed_;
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
      game::warn(watch_->error());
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
  if (sinceEnd_ >= (won ? kCelebration : kLastLook))
    openResults(shell_, *this);
}

} // namespace pcat::ui
