#include "game/run/run.hpp"

#include "pcat/assert.hpp"

namespace pcat::game {
namespace {

/// Playing this much again takes a small part of a frame.
constexpr Tick kKeyframeGap = 5 * kTicksPerSecond;

/// Takes the last `ticks` off a script, and returns them.
Script cutTail(Script& script, Tick ticks) {
  Script tail;
  while (ticks > 0) {
    PCAT_ASSERT(!script.empty());
    Hold& last = script.back();
    const Tick cut = std::min(ticks, last.ticks);
    tail.push_back({cut, last.input});
    ticks -= cut;
    last.ticks -= cut;
    if (last.ticks == 0)
      script.pop_back();
  }
  std::reverse(tail.begin(), tail.end());
  return tail;
}

} // namespace

Run::Run(SharedLevel level, const TuningSheet& sheet)
    : sheet_(sheet), now_(std::move(level), sheet), recorder_(now_.sharedLevel(), sheet) {
  forgetThePast();
}

bool Run::over() const {
  return world().status == Status::won ||
         (world().status == Status::dead && level().info().endlessSeed.has_value());
}

void Run::advance(Input input, Events& events) {
  rest();
  events.clear();
  if (over())
    return;
  recorder_.noteTick(sheet_, script_, now_);
  keepKeyframe();
  now_.advance(input, events);
  append(script_, input);
}

bool Run::rewind(Tick ticks) {
  rest();
  ticks = std::min(ticks, now_.ticks() - keyframes_.front().ticks());
  if (ticks <= 0)
    return false;
  const Tick target = now_.ticks() - ticks;
  cutTail(script_, ticks);
  recorder_.rewindTo(target);
  if (target == 0) {
    startAfresh(sharedLevel());
    return true;
  }

  while (keyframes_.back().ticks() > target)
    keyframes_.pop_back();
  now_ = keyframes_.back();
  Events unheard;
  for (const Hold& hold : cutTail(script_, target - now_.ticks())) {
    for (Tick tick = 0; tick < hold.ticks; ++tick)
      now_.advance(hold.input, unheard);
    append(script_, hold.input, hold.ticks);
  }
  now_.retune(sheet_);
  return true;
}

void Run::retune(const TuningSheet& sheet) {
  if (sheet == sheet_)
    return;
  sheet_ = sheet;
  now_.retune(sheet);
  if (ticks() == 0)
    startAfresh(sharedLevel());
}

void Run::reload(SharedLevel level) {
  if (ticks() == 0)
    return startAfresh(std::move(level));
  recorder_.noteEdit(level, script_, now_);
  if (playTheSame(now_.level(), *level)) {
    for (Simulation& keyframe : keyframes_)
      keyframe.reload(level);
    return now_.reload(std::move(level));
  }
  // A replay makes the edit straight after the last tick, so under the rules of that tick.
  now_.retune(recorder_.latestSheet());
  now_.reload(std::move(level));
  now_.retune(sheet_);
  edited_ = true;
  forgetThePast();
}

/// Before the first tick there is no past, so the present level and rules count as the first.
void Run::startAfresh(SharedLevel level) {
  recorder_ = Recorder{level, sheet_};
  now_ = Simulation{std::move(level), sheet_};
  forgetThePast();
}

void Run::forgetThePast() {
  rest();
  keyframes_.assign(1, now_);
}

void Run::keepKeyframe() {
  Simulation& last = keyframes_.back();
  if (last.ticks() == ticks())
    last = now_;
  else if (ticks() - last.ticks() >= kKeyframeGap || last.tuning() != tuning())
    keyframes_.push_back(now_);

  while (keyframes_.size() > 1 && ticks() - keyframes_[1].ticks() >= kMemory)
    keyframes_.pop_front();
  if (script_.size() >= Recorder::kMostLines)
    script_ = cutTail(script_, ticks() - keyframes_.front().ticks());
}

} // namespace pcat::game
