#include "view/cat/pounce.hpp"

#include "view/canvas/motion.hpp"

#include <utility>

namespace pcat::view {
namespace {

constexpr double kSecondsToFade = 0.3;
constexpr double kPxBetweenImprints = 16;

/// In the dash itself, and for as long as a jump out of it keeps its speed.
bool isStreaking(const Moment& moment) {
  const Cat& cat = moment.now.cat;
  const bool fast = moment.now.hasBell && cat.form == Form::walk &&
                    magnitude(cat.velocity.x) >= moment.tuning.pounce_speed;
  return moment.now.status == Status::playing && (cat.pounce.dashing() || fast);
}

void drawImprint(Canvas& canvas, Colour colour) {
  canvas.ellipse({}, {7.4, 5.8}, colour);
  for (const double side : {-1.0, 1.0})
    canvas.polygon({{side * 6.5, -2.8}, {side * 5.6, -8.8}, {side * 1.6, -5.7}}, colour);
}

} // namespace

void PounceStreak::advance(const Moment& moment, double seconds) {
  for (Sample& sample : samples_)
    sample.age += seconds;
  std::erase_if(samples_, [](const Sample& sample) { return sample.age >= kSecondsToFade; });

  const Cat cat = moment.cat();
  const bool wasStreaking = std::exchange(streaking_, isStreaking(moment));
  if (!streaking_ || seconds == 0)
    return;
  const bool joined = wasStreaking && !samples_.empty();
  sinceImprint_ += joined ? length(toPoint(cat.centre() - samples_.back().centre)) : 0;
  const bool imprint = !joined || sinceImprint_ >= kPxBetweenImprints;
  if (imprint)
    sinceImprint_ = 0;
  samples_.push_back({cat.centre(), joined, imprint, cat.frame()});
}

void PounceStreak::drawRibbon(const Scene& scene, const Sample& from, const Sample& to) const {
  struct Band {
    double middle; ///< px below the cat's centre.
    double half;
    Colour colour;
  };
  const auto local = scene.at(from.centre);
  const Point end =
      (scene.projection.toScreen(to.centre) - scene.projection.toScreen(from.centre)) /
      scene.projection.scale();
  const double fromLeft = 1 - from.age / kSecondsToFade;
  const double toLeft = 1 - to.age / kSecondsToFade;
  for (const Band& band : {Band{0, 5, faded(kGold, 0.75)}, Band{0, 2, kWhite},
                           Band{-7.5, 0.5, kWhite}, Band{6, 0.5, kWhite}}) {
    const auto edge = [&](double left, double side) {
      return Point{0, band.middle + side * band.half * left * left};
    };
    const Colour colour = faded(band.colour, 1.5 * toLeft);
    scene.canvas.quad(edge(fromLeft, -1), edge(fromLeft, 1), end + edge(toLeft, 1),
                      end + edge(toLeft, -1), faded(band.colour, 1.5 * fromLeft), colour);
    const double ahead = end.x < 0 ? -1 : 1;
    scene.canvas.fringe(edge(fromLeft, -ahead), end + edge(toLeft, -ahead), colour);
    scene.canvas.fringe(end + edge(toLeft, ahead), edge(fromLeft, ahead), colour);
  }
}

void PounceStreak::draw(const Scene& scene) const {
  for (const Sample& sample : samples_) {
    if (!sample.imprint || scene.options.reducedMotion)
      continue;
    const auto local = scene.at(sample.centre);
    const Canvas::Local upright(scene.canvas, {}, {1, 1.0 * sample.frame.down()});
    drawImprint(scene.canvas, faded(rgb(0xff9d3c), 0.6 * (1 - sample.age / kSecondsToFade)));
  }
  for (std::size_t i = 1; i < samples_.size(); ++i)
    if (samples_[i].joined)
      drawRibbon(scene, samples_[i - 1], samples_[i]);
}

Coat spentCoat(Coat coat, double share) {
  coat.fur = mix(coat.fur, rgb(0x6677b0), 0.8 * share);
  if (coat.rim == kClear) // Grey fur would be lost against a grey wall.
    coat.rim = faded(kInk, share);
  coat.eyes = mix(coat.eyes, rgb(0xd6ecff), share);
  coat.bell = mix(coat.bell, rgb(0x9aa3c4), share);
  return coat;
}

void showCrouch(Effect& effect) {
  effect.catSquash = 0.34;
  effect.add({.shape = ParticleShape::closingRing, .colour = kGold, .size = 20, .life = 0.08});
}

void showPounce(Effect& effect) {
  const double back = effect.event.value > 0 ? kPi : 0;
  effect.catSquash = 0.3;
  effect.add(ring(kCream, 14));
  effect.add(dust(5, 120, back, 1.3));
  effect.add({ParticleShape::spark, kGold, 6, 2.6, 0.5, 190, back + kPi, 0.9});
}

} // namespace pcat::view
