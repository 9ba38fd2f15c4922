// The dog: a tan bulldog, with a pose for each mood.
#include "view/bulldog/bulldog.hpp"
#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

using namespace bulldog;

constexpr Colour kFur = rgb(0xdb9a55);
constexpr Colour kPatch = rgb(0x8a5236);

void drawMood(const Scene& scene, const Dog& dog, double stride, double clock) {
  Canvas& canvas = scene.canvas;
  const Tuning& tuning = scene.moment.tuning;
  const auto draw = [&](const bulldog::Pose& pose) {
    drawFigure(canvas, pose, {kFur, kPatch, scene.options.highContrast ? kCoral : kOutline}, clock);
  };
  switch (dog.mood) {
  case DogMood::asleep:
    draw(asleep(clock));
    return drawSnores(canvas, clock, dog.facing);
  case DogMood::barking: {
    // Two barks, in time with the sound.
    const auto began = static_cast<double>(dog.moodUntil - tuning.dog_bark_time);
    const double since = std::max(0.0, scene.moment.seconds() - began / kTicksPerSecond);
    const double snap = since < 0.44 ? std::abs(wave(since, 0.44)) : 0;
    draw(barking(clock, snap));
    return drawWarning(canvas, since, snap);
  }
  case DogMood::chasing: {
    const double pace =
        std::min(1.0, 2 * toPixels(magnitude(dog.speed)) / toPixels(tuning.dog_speed));
    drawKickedDust(canvas, stride, pace);
    return draw(chasing(clock, stride, pace));
  }
  case DogMood::panting:
    draw(panting(clock));
    return drawSweat(canvas, clock);
  case DogMood::dazed:
    draw(dazed(clock));
    return drawCirclingStars(canvas, clock);
  }
}

void drawDog(const Scene& scene, const Actor& actor) {
  constexpr double kPxPerBound = 44;
  const Dog& dog = scene.moment.now.state<Dog>(actor.state);
  const Box box = scene.moment.boxOf(actor);
  const double stride = toPixels(box.left) * dog.facing / kPxPerBound;
  drawCreature(scene, actor,
               {.facing = 1.0 * dog.facing,
                .contact = slopeContactOf(scene.level, box, actor.frame),
                .ringed = false},
               [&](double clock) { drawMood(scene, dog, stride, clock); });
}

void drawDogCollision(const Scene& scene, const Actor& actor) {
  const bool harmless = actor.rules->isHarmless(actor, scene.moment.now);
  drawBoxFrame(scene, scene.moment.boxOf(actor), harmless ? kHelpful : kHarmful);
}

} // namespace

const ObjectArt kDogArt = ActorArt{
    drawDog, drawNoRoute, drawDogCollision, {.scale = 0.48, .neighbours = {"...", "...", "###"}}};

void showBark(Effect& effect) { effect.add(ring(faded(kCoral, 0.8), 30)); }

void showPant(Effect& effect) { effect.add(dust(5, 50, -kPi / 2, 3), {0, 9 * kPixel}); }

} // namespace pcat::view
