#include "audio/effects.hpp"

#include "sim/world.hpp"

namespace pcat::audio {
namespace {

/// Steps up a pentatonic scale, whose notes sound well in any order.
float scaleStep(Fixed step) {
  constexpr float kScale[] = {0, 2, 4, 7, 9};
  return kScale[magnitude(step) % std::ssize(kScale)];
}

/// Louder for a harder knock.
float forceOf(Fixed speed) {
  constexpr double kFullForce = 400; // px/s
  const double share = toPixels(magnitude(speed)) * kTicksPerSecond / kFullForce;
  return static_cast<float>(std::clamp(share, 0.25, 1.0));
}

/// Up to a semitone either way, so that a sound heard a thousand times does not wear.
float wobble(const Event& event) {
  return static_cast<float>(magnitude(event.at.x + event.at.y) / kPixel % 9 - 4) / 4;
}

std::string_view transformTo(Form form) {
  return form == Form::flap ? "wings" : form == Form::ball ? "yarn" : "paws";
}

std::string_view deathBy(Harm harm) {
  return harm == Harm::pit ? "fall" : harm == Harm::retry ? "retry" : "hurt";
}

} // namespace

Effect effectOf(const Event& event) {
  switch (event.kind) {
  case EventKind::jump:
    return {"jump", wobble(event)};
  case EventKind::wallJump:
    return {"wall-jump", wobble(event)};
  case EventKind::airJump:
    return {"air-jump", wobble(event)};
  case EventKind::land:
    return {"land", wobble(event), forceOf(event.value)};
  case EventKind::headBump:
    return {"head-bump", wobble(event)};
  case EventKind::dropThrough:
    return {"drop-through"};
  case EventKind::rubberBounce:
    return {"rubber", wobble(event), forceOf(2 * event.value)};
  case EventKind::flap:
    return {"flap", wobble(event)};
  case EventKind::launch:
    return {"launch"};
  case EventKind::ballBounce:
    return {"ball-bounce", wobble(event), forceOf(event.value)};
  case EventKind::pop:
    return {"pop", scaleStep(event.value)};
  case EventKind::gateOpen:
    return {"gate", scaleStep(event.value)};
  case EventKind::transform:
    return {transformTo(static_cast<Form>(event.value))};
  case EventKind::spring:
    return {"spring"};
  case EventKind::stomp:
    return {"stomp", wobble(event)};
  case EventKind::crack:
    return {"crack"};
  case EventKind::crumble:
    return {"crumble"};
  case EventKind::fish:
    return {"fish"};
  case EventKind::checkpoint:
    return {"checkpoint"};
  case EventKind::score:
    return {"score", scaleStep(event.value - 1)};
  case EventKind::death:
    return {deathBy(static_cast<Harm>(event.value)), wobble(event)};
  case EventKind::respawn:
    return {"respawn"};
  case EventKind::win:
    return {"win"};
  }
  return {};
}

Effect effectOf(Cue cue) {
  constexpr std::string_view kNames[] = {"menu-move",   "menu-select", "menu-back",
                                         "menu-adjust", "denied",      "pause",
                                         "rewind",      "record",      "medal"};
  return {kNames[static_cast<int>(cue)]};
}

std::string_view nameOf(Tune tune) {
  constexpr std::string_view kNames[] = {"garden", "rooftops", "pond", "chimneys",
                                         "attic",  "title",    ""};
  return kNames[static_cast<int>(tune)];
}

} // namespace pcat::audio
