#pragma once

#include "sim/events.hpp"
#include "view/scene/scene.hpp"

namespace pcat::view {

enum class Speck : std::uint8_t { puff, spark, ring, chip, heart };

/// How a handful of particles leave one point. Lengths are in px, and times in seconds.
struct Burst {
  Speck speck = Speck::puff;
  Colour colour = kWhite;
  int count = 1;
  double size = 2;
  double life = 0.4;
  double speed = 0;
  double angle = -kPi / 2; ///< The middle of the fan.
  double fan = kTurn;
  double gravity = 0;
  double drag = 5; ///< Per second.
};

class Particles {
public:
  void add(Vec at, const Burst& burst);
  void advance(double seconds);
  void clear() { particles_.clear(); }
  void draw(const Scene& scene) const;

private:
  struct Particle {
    Burst look;
    Vec origin;
    Point offset;
    Point velocity;
    double twist;
    double age = 0;
  };

  std::vector<Particle> particles_;
  std::int64_t made_ = 0; ///< Seeds the next one.
};

/// The dust, splash or celebration that goes with an event.
void addEffect(Particles& particles, const Event& event, const Level& level,
               const Options& options);

/// What the cat leaves behind as it runs, slides or rolls. Call it about 20 times a second.
void addTrail(Particles& particles, const Cat& cat, const Level& level);

} // namespace pcat::view
