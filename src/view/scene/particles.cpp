#include "view/scene/particles.hpp"

#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"

namespace pcat::view {
namespace {

constexpr std::size_t kMostParticles = 300;

} // namespace

void Particles::add(Vec at, Burst burst, Vec offset, Frame frame) {
  at = at + frame.convert(offset);
  burst.angle *= frame.down();
  burst.gravity *= frame.down();
  for (int i = 0; i < burst.count && particles_.size() < kMostParticles; ++i) {
    ++made_;
    const double turn = (i + chance(made_, 0)) / burst.count - 0.5;
    const double speed = burst.speed * mix(0.55, 1, chance(made_, 1));
    Particle particle{
        burst, at, {}, toward(burst.angle + burst.spread * turn) * speed, chance(made_, 2) * 2 - 1};
    if (burst.shape != ParticleShape::ring) {
      particle.burst.life *= mix(0.7, 1, chance(made_, 3));
      particle.burst.size *= mix(0.65, 1, chance(made_, 4));
    }
    particles_.push_back(particle);
  }
}

void Particles::advance(double seconds) {
  for (Particle& particle : particles_) {
    particle.velocity.y += particle.burst.gravity * seconds;
    ease(particle.velocity, {}, particle.burst.drag, seconds);
    particle.offset = particle.offset + particle.velocity * seconds;
    particle.age += seconds;
  }
  std::erase_if(particles_, [](const Particle& p) { return p.age >= p.burst.life; });
}

void Particles::draw(const Scene& scene) const {
  Canvas& canvas = scene.canvas;
  for (const Particle& particle : particles_) {
    const Burst& burst = particle.burst;
    const double spent = particle.age / burst.life;
    const double size = burst.size * (1 - ramp(spent, 0.35, 1.05));
    const double turn = particle.twist * (1 + particle.age * 9);
    const auto origin = scene.at(particle.origin);
    const Canvas::Local local(canvas, particle.offset, {1, 1},
                              burst.shape == ParticleShape::heart ? particle.twist * 0.4 : turn);
    switch (burst.shape) {
    case ParticleShape::puff:
      canvas.circle({}, size, burst.colour);
      break;
    case ParticleShape::spark:
      drawStar(canvas, {}, 2 * size, burst.colour, 4);
      break;
    case ParticleShape::ring:
      canvas.ring({}, burst.size * (1 - 0.75 * std::pow(1 - spent, 3)), 2 * (1 - spent),
                  faded(burst.colour, 1.5 - spent));
      break;
    case ParticleShape::closingRing:
      canvas.ring({}, burst.size * (1 - 0.6 * spent), 0.6 + 1.4 * spent, burst.colour);
      break;
    case ParticleShape::chip: {
      const double thickness = size * (0.5 + 0.3 * std::sin(turn * 2));
      canvas.polygon(
          {{-size, -thickness}, {size, -thickness}, {size, thickness}, {-size, thickness}},
          burst.colour);
      break;
    }
    case ParticleShape::bubble:
      canvas.ring({}, size, 0.55, burst.colour);
      break;
    case ParticleShape::heart:
      drawHeart(canvas, {}, 2 * size, burst.colour);
      break;
    }
  }
}

} // namespace pcat::view
