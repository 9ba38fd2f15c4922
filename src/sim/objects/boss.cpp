#include "sim/objects/boss.hpp"

#include "sim/bosses/fight.hpp"
#include "sim/cat/launch.hpp"
#include "sim/creatures.hpp"
#include "sim/level_time.hpp"
#include "sim/mechanic.hpp"

namespace pcat {
namespace {

constexpr int kMostRounds = 12;
constexpr int kUsualArena = 12;

constexpr Setting kBossKind{"kind", "", 0, 0, "Which boss it is.", kBossWords};
constexpr Setting kBossRound{"round", "count", 1, kRounds, "Which of its patterns it follows."};
constexpr Setting kBossOpens{"opens", "", 0, 0, "The name of the doors that winning opens."};
constexpr Setting kArenaLeft{"left", "count", 0, 400, "Tiles of arena to its left."};
constexpr Setting kArenaRight{"right", "count", 0, 400, "Tiles of arena to its right."};
constexpr Setting kArenaUp{"up", "count", 0, 400, "Tiles of arena above it."};
constexpr Setting kArenaDown{"down", "count", 0, 400, "Tiles of arena below it."};
constexpr Setting kBossSettings[] = {kBossKind,   kBossRound, kBossOpens, kArenaLeft,
                                     kArenaRight, kArenaUp,   kArenaDown};

/// A boss is drawn, and can attack, this far outside its arena.
constexpr Fixed kBossReach = 12 * kTile;

const Round& roundOf(const Actor& actor, const Level& level) {
  return *std::ranges::find(level.rounds(), actor.state, &Round::state);
}

/// A round that the cat has run past is over too.
void beginRound(const Fight& fight) {
  for (const Round& other : fight.context.level.rounds())
    if (Boss& boss = fight.world.state<Boss>(other.state); boss.fighting())
      Fight{fight.context, fight.world, other, boss}.win();
  fight.boss.stage = RoundStage::fighting;
  fight.begin(0);
  fight.cue(BossCue::wake);
  rulesOf(fight.round.kind).update(fight);
}

/// A boss keeps the level's time. Moving the start of its move back makes that a tick older.
void moveOn(const Fight& fight, Fixed ticks) {
  ++fight.boss.moveBegan; // Takes back the game's own tick.
  for (; ticks > 0 && fight.boss.fighting(); --ticks) {
    --fight.boss.moveBegan;
    rulesOf(fight.round.kind).update(fight);
  }
}

void updateBoss(StepContext& context, int number) {
  const Round& round = roundOf(context.level.actors()[number], context.level);
  const BossRules& rules = rulesOf(round.kind);
  context.changeWorld([&](World& world) {
    const Fight fight{context, world, round, world.state<Boss>(round.state)};
    if (fight.boss.fighting())
      moveOn(fight, levelTicksDuring(context.now(), context.tuning));
    else if (fight.boss.stage == RoundStage::waiting && round.arena.overlaps(fight.cat()))
      beginRound(fight);
  });
  if (const Boss& boss = context.world.state<Boss>(round.state);
      boss.fighting() && rules.pushCat != nullptr)
    rules.pushCat(context, round, boss);
}

Box bossBox(const Actor& actor, const World& world, Tick, const Tuning&) {
  return boxAround(world.state<Boss>(actor.state).position, {kTile, kTile});
}

constexpr ActorRules kBossActorRules{.boxAt = bossBox, .update = updateBoss};

Box arenaOf(const LevelMap& map, CellPos cell) {
  const auto reach = [&](const Setting& side) {
    return map.number(cell, side).value_or(kUsualArena) * kTile;
  };
  const Box box = cell.box();
  return {box.left - reach(kArenaLeft), box.top - reach(kArenaUp), box.right + reach(kArenaRight),
          box.bottom + reach(kArenaDown)};
}

std::vector<CellPos> marksIn(const LevelMap& map, const Box& arena) {
  std::vector<CellPos> marks;
  forEachCell(map, arena, [&](CellPos at, const Cell& cell) {
    if (cell.tile == Tile::bossMark)
      marks.push_back(at);
  });
  std::ranges::stable_sort(marks, {}, &CellPos::column);
  return marks;
}

int doorOpenedBy(const LevelMap& map, CellPos cell, const LevelObjects& objects) {
  const std::string name{map.word(cell, kBossOpens)};
  if (name.empty())
    return -1;
  if (!objects.statesByName.contains(name))
    throw LevelError(cell, "this boss opens '" + name + "', but no door has that name");
  return objects.statesByName.at(name);
}

void spawnBoss(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  if (objects.rounds.size() == kMostRounds)
    throw LevelError(cell, "a level holds at most 12 rounds with a boss");
  const auto word = std::ranges::find(kBossWords, map.word(cell, kBossKind));
  const Box arena = arenaOf(map, cell);
  const int state = objects.addState(cell, Boss{.position = cell.box().centre()});
  objects.rounds.push_back(
      {.kind = static_cast<BossKind>(word != kBossWords.end() ? word - kBossWords.begin() : 0),
       .number = static_cast<int>(map.number(cell, kBossRound).value_or(1)),
       .cell = cell,
       .arena = arena,
       .marks = marksIn(map, arena),
       .state = state,
       .door = doorOpenedBy(map, cell, objects)});
  objects.addActor(cell, {.kind = Tile::boss,
                          .rules = &kBossActorRules,
                          .home = cell.box(),
                          .range = arena.grown(kBossReach, kBossReach),
                          .state = state});
}

/// A ball comes straight back, and any other cat is thrown up.
void hitBoss(StepContext& context, const Round& round) {
  if (context.cat.form == Form::ball)
    context.cat.heading = -context.cat.heading;
  else
    launch(context, context.tuning.bounce_speed);
  context.changeWorld([&](World& world) {
    rulesOf(round.kind).takeHit({context, world, round, world.state<Boss>(round.state)});
  });
}

} // namespace

extern const Mechanic kBoss{.spawn = spawnBoss, .settings = kBossSettings};

void meetBoss(StepContext& context) {
  for (const Round& round : context.level.rounds()) {
    const Boss& boss = context.world.state<Boss>(round.state);
    if (!boss.fighting())
      continue;
    const Box covered = context.frame.convert(context.path.bounds());
    bool hit = false;
    bool hurt = false;
    for (const Hazard& hazard : hazardsOf(round, boss, context.now())) {
      if (hazard.danger == Danger::warning || !hazard.box.overlaps(covered) ||
          !context.path.distanceTo(context.frame.convert(hazard.box)))
        continue;
      hit |= hazard.danger == Danger::weakSpot;
      hurt |= hazard.danger == Danger::harmful;
    }
    if (hit)
      hitBoss(context, round);
    else if (hurt)
      hitByCreature(context);
  }
}

} // namespace pcat
