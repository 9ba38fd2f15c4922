#include "sim/objects/dog.hpp"

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

constexpr int kUsualLeash = 12;
constexpr Setting kDogSettings[] = {
    {"leash", "count", 0, 200, "How many tiles it may stray to either side."}};

/// It climbs and descends at most this far from where it sleeps.
constexpr Fixed kDogClimb = 16 * kTile;

/// It notices no cat that is further above or below it.
constexpr Fixed kDogSightUp = 5 * kTile;

void setMood(Dog& dog, DogMood mood, Tick now, Fixed ticks) {
  dog.mood = mood;
  dog.moodUntil = now + static_cast<Tick>(ticks);
}

bool seesCat(const Dog& dog, const Box& cat, const Tuning& tuning) {
  return dog.box().grown(tuning.dog_sight, kDogSightUp).overlaps(cat);
}

/// Each mood lasts its time, and then leads to the next.
void changeMood(Dog& dog, const StepContext& context, int number) {
  const Tuning& tuning = context.tuning;
  const Tick now = context.now();
  if (now <= dog.moodUntil)
    return;
  switch (dog.mood) {
  case DogMood::barking:
    return setMood(dog, DogMood::chasing, now, tuning.dog_chase_time);
  case DogMood::chasing:
    context.emitForCrowd(EventKind::pant, dog.box(), number);
    return setMood(dog, DogMood::panting, now, tuning.dog_rest_time);
  case DogMood::asleep:
  case DogMood::panting:
  case DogMood::dazed:
    dog.mood = DogMood::asleep;
    if (!seesCat(dog, context.boxInLevel(), tuning))
      return;
    context.emitForCrowd(EventKind::bark, dog.box(), number);
    return setMood(dog, DogMood::barking, now, tuning.dog_bark_time);
  }
}

/// Whether a box that goes on by `dx` is still on a floor that will stay there.
bool keepsItsFloor(const Ground& ground, Path& path, Fixed dx) {
  moveX(ground, path, dx, Stance::grounded);
  return (footingAt(ground, path.box()).materials & ~kComesAndGoes) != 0;
}

/// It stops at a wall, at the end of its leash, and with half of its body over a ledge.
void walkDog(Dog& dog, const Actor& actor, const LevelMap& map) {
  constexpr Fixed kOverhang = kDogSize.x / 2;
  const Frame frame = actor.frame;
  Path path{frame.convert(dog.box())};
  const Fixed reach = magnitude(dog.speed) + kOverhang + kPixel;
  const Ground ground = drawnTilesIn(map, path.box().grown(reach, reach), frame);
  const bool onFloor = keepsItsFloor(ground, path, dog.speed);
  const Box moved = frame.convert(path.box());
  const bool allowed = onFloor && keepsItsFloor(ground, path, sign(dog.speed) * kOverhang) &&
                       actor.range.joined(moved) == actor.range;
  if (!allowed || moved.left != dog.position.x + dog.speed)
    dog.speed = 0;
  if (allowed)
    dog.position = moved.corner();
}

void updateDog(StepContext& context, int number) {
  const Actor& actor = context.level.actors()[number];
  const Tuning& tuning = context.tuning;
  context.changeWorld([&](World& world) {
    Dog& dog = world.state<Dog>(actor.state);
    changeMood(dog, context, number);
    const int toCat = sign(context.boxInLevel().centre().x - dog.box().centre().x);
    if (toCat != 0 && (dog.mood == DogMood::barking || dog.mood == DogMood::chasing))
      dog.facing = static_cast<std::int8_t>(toCat);
    const Fixed wanted = dog.mood == DogMood::chasing ? toCat * tuning.dog_speed : 0;
    dog.speed = approach(dog.speed, wanted, tuning.dog_acceleration);
    if (dog.speed != 0)
      walkDog(dog, actor, context.level);
  });
}

void dazeDog(StepContext& context, const Actor& actor) {
  context.changeWorld([&](World& world) {
    Dog& dog = world.state<Dog>(actor.state);
    dog.speed = 0;
    setMood(dog, DogMood::dazed, context.now(), context.tuning.dog_rest_time);
  });
}

Box dogBox(const Actor& actor, const World& world, Tick, const Tuning&) {
  return world.state<Dog>(actor.state).box();
}

bool isDazed(const Actor& actor, const World& world) {
  return world.state<Dog>(actor.state).mood == DogMood::dazed;
}

constexpr ActorRules kDogRules{
    .boxAt = dogBox, .update = updateDog, .stomp = dazeDog, .isHarmless = isDazed};

void spawnDog(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Frame frame = map.frameAt(cell);
  const Box home = map.standingIn(cell, kDogSize);
  const Box upright = frame.convert(home);
  const Ground ground = drawnTilesIn(map, upright.grown(0, kPixel), frame);
  if (overlapsAny(ground, upright) || footingAt(ground, upright).materials == 0)
    throw LevelError(cell, "a dog needs a floor under it, and air beside and above it");

  const Fixed leash = map.number(cell, kDogSettings[0]).value_or(kUsualLeash) * kTile;
  const Dog dog{.position = home.corner(),
                .facing = static_cast<std::int8_t>(map.start().column < cell.column ? -1 : 1)};
  objects.addActor(cell, {.kind = Tile::dog,
                          .rules = &kDogRules,
                          .home = home,
                          .range = home.grown(leash, std::min(leash, kDogClimb)),
                          .frame = frame,
                          .state = objects.addState(cell, dog)});
}

} // namespace

extern const Mechanic kDog{.spawn = spawnDog, .settings = kDogSettings};

} // namespace pcat
