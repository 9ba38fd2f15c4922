#pragma once

#include "sim/events.hpp"
#include "view/scene/particles.hpp"

#include <optional>

namespace pcat::view {

/// What one event looks like. The function for its kind of event adds particles here, and may
/// squash the cat.
struct Effect {
  const Event& event;
  const Level& level;
  const Options& options;
  Particles& particles;

  /// Makes the cat wide and low if above 0, or tall and thin if below. It springs back by itself.
  std::optional<double> catSquash = {};

  /// Starts particles at the event, or `offset` away from it. Where gravity is reversed, all of
  /// that is turned upside down.
  void add(const Burst& burst, Vec offset = {}) {
    particles.add(event.at, burst, offset, level.frameAt(cellPosOf(event.at)));
  }
};

constexpr Colour kDust = faded(kCream, 0.8);

// The bursts that many effects use. Speeds are in px/s.

constexpr Burst ring(Colour colour, double radius) {
  return {.shape = ParticleShape::ring, .colour = colour, .size = radius, .life = 0.35};
}

constexpr Burst sparks(Colour colour, int count, double speed) {
  return {ParticleShape::spark, colour, count, 3.2, 0.55, speed};
}

constexpr Burst dust(int count, double speed, double angle, double spread) {
  return {ParticleShape::puff, kDust, count, 2.4, 0.38, speed, angle, spread, -40, 7};
}

/// Bits that are thrown up, and fall again.
constexpr Burst debris(ParticleShape shape, Colour colour, int count, double size, double speed) {
  return {shape, colour, count, size, 0.6, speed, -kPi / 2, 2.6, 520, 1.5};
}

} // namespace pcat::view
