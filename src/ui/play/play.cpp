#include "ui/play/play.hpp"

#include "ui/screen/preferences.hpp"
#include "ui/widgets/names.hpp"

namespace pcat::ui {
namespace {

using namespace std::chrono_literals;
using game::Action;
using text::tr;

// How long the end of a run is shown before its results.
constexpr auto kWaitAfterWin = 1500ms;
constexpr auto kWaitAfterOtherEnd = 700ms;

/// A goal's confetti goes on falling behind the results for this long.
constexpr auto kConfettiTime = 6s;

} // namespace

Play::Play(const Context& context, game::Course course)
    : context_(context),
      attempt_(std::move(course), context.tuningChanges, context.settings, context.saves),
      picture_(attempt_.course(), attempt_.session(), context.controls),
      hud_(attempt_, context.controls, context.settings, context.saves),
      reloader_(attempt_.course()) {
  for (const std::string& note : attempt_.course().notes)
    context_.toasts.warn(note);
  context_.latch.forgetPresses();
}

std::string Play::title() const { return levelName(course()); }

// ---- Input

bool Play::press(game::Control control) {
  const auto triggers = [&](Action action) {
    return context_.controls.bindings.triggers(control, action);
  };
  if (routeFinder_.searching()) {
    routeFinder_.cancel();
    return true;
  }
  if (panel_ && panel_->takes(control)) {
    panel_->press(control);
    return true;
  }
  if (pressTool(control))
    return true;

  if (triggers(Action::jump))
    mashGuard_.notePress();
  if (triggers(Action::rewind))
    context_.speaker.play(audio::Cue::rewind);
  if (triggers(Action::restart) && !(course().speedrun && attempt_.ended())) {
    restart();
    return true;
  }
  if (triggers(Action::retry) && attempt_.ended() && !course().speedrun) {
    if (!mashGuard_.mashing())
      restart();
    return true;
  }
  return false;
}

/// Pausing, the tuning panel and the collision view. Returns whether the control works any.
bool Play::pressTool(game::Control control) {
  const auto triggers = [&](Action action) {
    return context_.controls.bindings.triggers(control, action);
  };
  if (triggers(Action::pause)) {
    pause();
  } else if (triggers(Action::tuningPanel)) {
    togglePanel();
  } else if (triggers(Action::collisionView)) {
    collisionView_ = !collisionView_;
    frozen_ = false;
  } else if (triggers(Action::freeze)) {
    collisionView_ = true;
    frozen_ = !frozen_;
  } else if (triggers(Action::step) && (collisionView_ || frozen_)) {
    // In ordinary play, a stray press of Period would stop time and cost the run its record.
    frozen_ = true;
    takeTicks(1);
  } else if (triggers(Action::rewind) && frozen_) {
    attempt_.session().stepBack();
  } else {
    return false;
  }
  return true;
}

void Play::point(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  if (pointer.kind == Kind::moved)
    hud_.noticeMouse();
  if (sling_.held())
    return sling_.follow(pointer, attempt_.session().aim());
  if (panel_ && panel_->point(pointer))
    return;

  const bool clicked = pointer.kind == Kind::pressed;
  const bool onButton = showsPauseButton() && cornerButtonArea(hud_.area()).contains(pointer.at);
  if (pointer.kind == Kind::back || (clicked && onButton)) {
    pause();
  } else if (clicked && session().aiming()) {
    sling_.grab(pointer.at);
  } else if (clicked && attempt_.run().world().cat.form == Form::flap) {
    context_.latch.tap(Action::jump);
    mashGuard_.notePress();
  }
}

void Play::interrupt() {
  if (!attempt_.ended())
    context_.navigator.openPause(*this);
}

void Play::pause() {
  if (panel_)
    panel_.reset();
  else if (attempt_.ended())
    showResults();
  else
    context_.navigator.openPause(*this);
}

void Play::togglePanel() {
  if (panel_)
    panel_.reset();
  else if (course().replay)
    context_.toasts.tell(tr("A replay keeps the tuning that it was recorded with."));
  else
    panel_.emplace(
        TuningPanel::Context{.changes = context_.tuningChanges,
                             .keepsHeights = context_.keepsHeights,
                             .bindings = context_.controls.bindings,
                             .toasts = context_.toasts,
                             .collisionView = collisionView_,
                             .playSound = [this](audio::Cue cue) { context_.speaker.play(cue); },
                             .tuningFolder = context_.saves.folders().data / "tunings"});
}

// ---- What the menus ask for

void Play::activate() {
  attempt_.retune();
  attempt_.session().resume();
  attempt_.session().aim().cancel();
  sling_.drop();
  picture_.rewriteSigns();
  sinceEnd_ = {};
}

void Play::restart() {
  if (attempt_.ended()) // Its results have told the news.
    progressBefore_ = context_.saves.progress();
  game::Course next = course();
  if (next.kind == game::Course::Kind::endless && !next.replay)
    next = game::openCourse(next.name, context_.options);
  if (next.speedrun) // In its first level, there is nothing for the clock to keep.
    next.speedrun =
        next.speedrun->splits.empty() ? next.speedrun->afresh() : attempt_.endSpeedrunLeg();
  attempt_.restart(std::move(next));
  picture_.reset();
  hud_.reset();
  routeFinder_.cancel();
  context_.latch.forgetPresses();
}

void Play::showMe() {
  attempt_.retune();
  routeFinder_.start(attempt_.session());
  frozen_ = false;
}

void Play::saveReplay() {
  const formats::Replay replay = game::replayOf(course(), attempt_.run());
  context_.saves.save(replay);
  if (attempt_.run().tooLong())
    context_.toasts.warn(tr("This run is too long for one replay, which holds its first {time}.",
                            {{"time", game::clockText(formats::lengthOf(replay.script))}}));
}

// ---- Time

bool Play::update(const Frame& frame) {
  onTop_ = frame.onTop;
  mashGuard_.advance(frame.elapsed);
  bool changed = reloadIfSaved(frame.elapsed);
  if (onTop_) {
    attempt_.retune();
    if (routeFinder_.update(attempt_.session(), context_.toasts)) {
      context_.latch.forgetPresses();
      changed = true;
    }
  }
  awaitResults(frame.elapsed);
  changed |= panel_ && panel_->update(attempt_.run(), frame.elapsed);

  const bool running = onTop_ && !frozen_ && !routeFinder_.searching();
  const bool moving = running || (attempt_.ended() && sinceEnd_ < kConfettiTime);
  const double seconds = moving ? game::toSeconds(frame.elapsed) : 0;
  hud_.update(seconds);
  if (running)
    passTime(frame.elapsed);
  layOut(frame.window, seconds * context_.settings.gameSpeed / 100);
  return changed || moving;
}

bool Play::reloadIfSaved(game::Duration elapsed) {
  const std::string errorBefore = reloader_.error();
  const game::SharedLevel level = reloader_.update(elapsed);
  if (!level)
    return reloader_.error() != errorBefore;
  attempt_.reload(level);
  routeFinder_.cancel();
  context_.toasts.tell(tr("Level reloaded"));
  return true;
}

void Play::awaitResults(game::Duration elapsed) {
  sinceEnd_ = attempt_.ended() && !session().rewinding() ? sinceEnd_ + elapsed : game::Duration{};
  const bool won = attempt_.run().world().status == Status::won;
  if (onTop_ && sinceEnd_ >= (won && !course().speedrun ? kWaitAfterWin : kWaitAfterOtherEnd))
    showResults();
}

/// A speedrun goes straight on.
void Play::showResults() {
  if (course().speedrun)
    context_.navigator.goOnWith(course().pack, attempt_.endSpeedrunLeg());
  else
    context_.navigator.openResults(*this);
}

void Play::passTime(game::Duration elapsed) {
  clock_.setSpeed(context_.settings.gameSpeed);
  takeTicks(clock_.advance(elapsed));
}

void Play::takeTicks(int count) {
  for (; count > 0; --count) {
    const game::Buttons buttons = context_.latch.take();
    glanceDown_ = glanceOf(buttons, context_.pads.stick());
    const Events& events = attempt_.tick(buttons, context_.pads.stick(), frozen_);
    hud_.notice(events);
    picture_.notice(events);
    context_.speaker.play(events);
    if (!session().watching() && !session().showing())
      context_.pads.feel(events);
  }
}

// ---- The picture

void Play::layOut(view::Size window, double seconds) {
  view::Options options = viewOptionsOf(context_.settings);
  options.plain = collisionView_;
  picture_.update({.options = options,
                   .window = window,
                   .blend = frozen_ || attempt_.ended() ? 1 : clock_.fraction(),
                   .ghost = context_.settings.ghost,
                   .glanceDown = glanceDown_},
                  seconds);
  const Point cat = picture_.catOnScreen();
  hud_.place(panel_ ? panel_->place(screenOf(window), cat) : screenOf(window), cat);
}

bool Play::showsPauseButton() const {
  return hud_.offersPause() && !panel_ && !sling_.held() && !frozen_ && !attempt_.ended();
}

void Play::draw(const DrawTarget& target) const {
  const std::vector<Vec> arc = panel_ ? panel_->arcFrom(picture_.cat()) : std::vector<Vec>{};
  picture_.draw(target, {.arc = arc, .reached = panel_ ? panel_->reached() : nullptr});

  if (onTop_) {
    const Painter painter{target};
    hud_.draw(painter, mode(), showsPauseButton());
    if (session().aiming())
      sling_.draw(painter);
  }
  if (panel_)
    panel_->draw(Painter{target}, context_.controls.onPad());
  if (const std::string error = reloader_.error(); !error.empty())
    drawMessage(Painter{target}, {hud_.area().centre().x, 68},
                tr("The level cannot be reloaded. {reason}", {{"reason", error}}), true);
}

} // namespace pcat::ui
