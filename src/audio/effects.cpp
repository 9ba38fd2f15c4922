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
float loudnessOf(Fixed speed) {
  constexpr double kFullForce = 400; // px/s
  const double share = toPixels(magnitude(speed)) * kTicksPerSecond / kFullForce;
  return static_cast<float>(std::clamp(share, 0.25, 1.0));
}

/// Up to a semitone either way, so that a sound heard a thousand times does not get tiring.
float detune(const Event& event) {
  return static_cast<float>(magnitude(event.at.x + event.at.y) / kPixel % 9 - 4) / 4;
}

std::string_view soundOf(Form form) {
  switch (form) {
  case Form::walk:
    return "paws";
  case Form::flap:
    return "wings";
  case Form::ball:
    return "yarn";
  }
  return {};
}

std::string_view soundOf(Harm harm) {
  switch (harm) {
  case Harm::pit:
    return "fall";
  case Harm::retry:
    return "retry";
  case Harm::none:
  case Harm::spikes:
  case Harm::pipe:
  case Harm::creature:
  case Harm::crushed:
    return "hurt";
  }
  return {};
}

std::string_view soundOf(Zone zone) {
  switch (zone) {
  case Zone::none:
    return "zone-leave";
  case Zone::water:
    return "zone-water";
  case Zone::light:
    return "zone-light";
  case Zone::heavy:
    return "zone-heavy";
  case Zone::reversed:
    return "zone-reversed";
  }
  return {};
}

/// Such as "pike-warn".
std::string_view soundOfBoss(Fixed value) {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const std::string_view boss : kBossWords)
      for (const std::string_view cue : kBossCueWords)
        all.push_back(std::string(boss).append("-").append(cue));
    return all;
  }();
  return value < std::ssize(names) ? std::string_view{names[value]} : std::string_view{};
}

/// Tick and tock in turn, and higher for the last three, so that the ear knows when to hurry.
float pitchOfTick(Fixed ticksLeft) {
  const Fixed beatsLeft = ticksLeft / (kTicksPerSecond / 2);
  if (beatsLeft <= 3)
    return static_cast<float>(12 - 2 * beatsLeft);
  return beatsLeft % 2 == 0 ? 0 : -5;
}

} // namespace

// There is no `default`, so the compiler names an event that is missing.
Effect effectOf(const Event& event) { // NOLINT(readability-function-size): one case for each event.
  switch (event.kind) {
  case EventKind::jump:
    return {"jump", detune(event)};
  case EventKind::wallJump:
    return {"wall-jump", detune(event)};
  case EventKind::airJump:
    return {"air-jump", detune(event)};
  case EventKind::land:
    return {"land", detune(event), loudnessOf(event.value)};
  case EventKind::headBump:
    return {"head-bump", detune(event)};
  case EventKind::dropThrough:
    return {"drop-through"};
  case EventKind::rubberBounce:
    return {"rubber", detune(event), loudnessOf(2 * event.value)};
  case EventKind::flap:
    return {"flap", detune(event)};
  case EventKind::launch:
    return {"launch"};
  case EventKind::ballBounce:
    return {"ball-bounce", detune(event), loudnessOf(event.value)};
  case EventKind::pop:
    return {"pop", scaleStep(event.value)};
  case EventKind::gateOpen:
    return {"gate", scaleStep(event.value)};
  case EventKind::transform:
    return {soundOf(static_cast<Form>(event.value))};
  case EventKind::spring:
    return {"spring"};
  case EventKind::stomp:
    return {"stomp", detune(event)};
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
    return {soundOf(static_cast<Harm>(event.value)), detune(event)};
  case EventKind::respawn:
    return {"respawn"};
  case EventKind::win:
    return {"win"};
  case EventKind::enterZone:
    return {soundOf(static_cast<Zone>(event.value))};
  case EventKind::splash:
    return {"splash", detune(event), loudnessOf(event.value)};
  case EventKind::swim:
    return {"swim", 2 * detune(event)};
  case EventKind::gust:
    return {"gust"};
  case EventKind::beltRide:
    return {"belt"};
  case EventKind::switchPress:
    return {"switch"};
  case EventKind::doorTick:
    return {"door-tick", pitchOfTick(event.value)};
  case EventKind::doorShut:
    return {"door-shut"};
  case EventKind::bell:
    return {"bell"};
  case EventKind::crouch:
    return {"crouch"};
  case EventKind::pounce:
    return {"pounce", detune(event) / 2};
  case EventKind::moth:
    return {"moth"};
  case EventKind::bark:
    return {"bark", detune(event)};
  case EventKind::pant:
    return {"pant"};
  case EventKind::squeeze:
    return {"squeeze"};
  case EventKind::boss:
    return {soundOfBoss(event.value)};
  }
  return {};
}

Effect effectOf(Cue cue) {
  switch (cue) {
  case Cue::menuMove:
    return {"menu-move"};
  case Cue::menuSelect:
    return {"menu-select"};
  case Cue::menuBack:
    return {"menu-back"};
  case Cue::menuAdjust:
    return {"menu-adjust"};
  case Cue::denied:
    return {"denied"};
  case Cue::pause:
    return {"pause"};
  case Cue::rewind:
    return {"rewind"};
  case Cue::record:
    return {"record"};
  case Cue::medal:
    return {"medal"};
  }
  return {};
}

} // namespace pcat::audio
