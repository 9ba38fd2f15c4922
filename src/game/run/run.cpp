#include "game/run/run.hpp"

#include "sim/playback.hpp"

namespace pcat::game {
namespace {

/// Playing this much again takes a small part of a frame.
constexpr Tick kKeyframeGap = 5 * kTicksPerSecond;

/// Takes the last `ticks` off a script, and returns them.
Script cutTail(Script& script, Tick ticks) {
  Script tail;
  while (ticks > 0) {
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
    : level_(std::move(level)), sheet_(sheet), tuning_(sheet.tuning()), recorder_(*level_, sheet) {
  begin(startWorld(*level_, tuning_));
}

bool Run::over() const {
  return world_.status == Status::won ||
         (world_.status == Status::dead && level_->info().endlessSeed.has_value());
}

void Run::advance(Input input, Events& events) {
  rest();
  events.clear();
  if (over())
    return;
  recorder_.note(sheet_, script_, ticks_, world_);
  remember();
  step(world_, *level_, tuning_, input, events);
  append(script_, input);
  ++ticks_;
}

bool Run::rewind(Tick ticks) {
  rest();
  ticks = std::min(ticks, ticks_ - keyframes_.front().at);
  if (ticks <= 0)
    return false;
  cutTail(script_, ticks);
  ticks_ -= ticks;
  while (keyframes_.back().at > ticks_)
    keyframes_.pop_back();
  recorder_.rewindTo(ticks_);
  if (ticks_ == 0)
    startAfresh();
  else
    replayFrom(keyframes_.back());
  return true;
}

void Run::retune(const TuningSheet& sheet) {
  if (sheet == sheet_)
    return;
  sheet_ = sheet;
  tuning_ = sheet.tuning();
  if (ticks_ == 0)
    startAfresh();
}

void Run::reload(SharedLevel level) {
  const bool playsTheSame = level->hash() == level_->hash();
  level_ = std::move(level);
  if (playsTheSame)
    return;
  edited_ = true;
  begin(transplant(world_, *level_, tuning_));
}

/// Before the first tick there is no past, so the present level and tuning count as the first.
void Run::startAfresh() {
  recorder_ = Recorder{*level_, sheet_};
  edited_ = false;
  begin(startWorld(*level_, tuning_));
}

void Run::begin(World world) {
  world_ = std::move(world);
  rest();
  keyframes_.assign(1, {ticks_, world_, tuning_});
}

void Run::remember() {
  Keyframe& last = keyframes_.back();
  if (last.at == ticks_)
    last.tuning = tuning_;
  else if (ticks_ - last.at >= kKeyframeGap || last.tuning != tuning_)
    keyframes_.push_back({ticks_, world_, tuning_});

  while (keyframes_.size() > 1 && ticks_ - keyframes_[1].at >= kMemory)
    keyframes_.pop_front();
  if (script_.size() >= Recorder::kMostLines)
    script_ = cutTail(script_, ticks_ - keyframes_.front().at);
}

void Run::replayFrom(const Keyframe& keyframe) {
  const Script tail = cutTail(script_, ticks_ - keyframe.at);
  world_ = played(keyframe.world, *level_, keyframe.tuning, tail);
  for (const Hold& hold : tail)
    append(script_, hold.input, hold.ticks);
}

} // namespace pcat::game
