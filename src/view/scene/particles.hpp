#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

enum class ParticleShape : std::uint8_t { puff, spark, ring, closingRing, chip, heart, bubble };

/// How a handful of particles leave one point. Lengths are in px, and times in seconds.
struct Burst {
  ParticleShape shape = ParticleShape::puff;
  Colour colour = kWhite;
  int count = 1;
  double size = 2;
  double life = 0.4;
  double speed = 0;
  double angle = -kPi / 2; ///< The mean direction.
  double spread = kTurn;   ///< The angle over which they fan out.
  double gravity = 0;
  double drag = 5; ///< Per second.
};

class Particles {
public:
  /// There is a limit, to keep frames cheap. Past it, new particles are not started.
  /// The burst, and its `offset` from `at`, are given as seen from within `frame`.
  void add(Vec at, Burst burst, Vec offset = {}, Frame frame = {});
  void advance(double seconds);
  void clear() { particles_.clear(); }
  void draw(const Scene& scene) const;

private:
  struct Particle {
    Burst burst;
    Vec origin;
    Point offset;
    Point velocity;
    double twist;
    double age = 0;
  };

  std::vector<Particle> particles_;
  std::int64_t made_ = 0; ///< Seeds the next one.
};

} // namespace pcat::view
