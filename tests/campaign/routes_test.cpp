#include "campaign.hpp"
#include "sim/bosses/fight.hpp"
#include "sim/step.hpp"
#include "solver/repair/span.hpp"
#include "solver/solver.hpp"

#include <cmath>
#include <set>

using namespace pcat;
using namespace pcat::test;

namespace {

const std::vector<solver::Result>& routes() {
  static const auto results = measureEach(
      [](const CampaignLevel& each) { return solver::solve(each.level, TuningSheet{}.tuning()); });
  return results;
}

const Level& levelNamed(std::string_view id) {
  const auto found = std::ranges::find(campaignLevels(), id, &CampaignLevel::id);
  REQUIRE(found != campaignLevels().end());
  return found->level;
}

/// Every world on the way through a level, tick by tick.
std::vector<World> worldsAlong(const Level& level, const Script& route) {
  const Tuning tuning = TuningSheet{}.tuning();
  std::vector<World> worlds{startWorld(level, tuning)};
  Events events;
  for (const Hold& hold : route)
    for (Tick tick = 0; tick < hold.ticks; ++tick)
      step(worlds.emplace_back(World{worlds.back()}), level, tuning, hold.input, events);
  return worlds;
}

Hazards hazardsIn(const Round& round, const World& world) {
  return hazardsOf(round, world.state<Boss>(round.state), world.tick);
}

/// Whether something harmful at that tick can be followed back, through hazards that touch from
/// tick to tick, for as long as the least warning. What is off the screen needs no warning.
bool wasShown(const Round& round, const std::vector<World>& worlds, Tick tick, const Box& box) {
  const Box screen = worlds[tick].cat.box().grown(16 * kTile, 9 * kTile);
  std::vector<Box> trail{box};
  for (Tick then = tick - 1; then > std::max(tick - kLeastWarning, 0); --then) {
    std::vector<Box> earlier;
    for (const Hazard& hazard : hazardsIn(round, worlds[then]))
      if (std::ranges::any_of(
              trail, [&](const Box& later) { return gapBetween(hazard.box, later) <= kTile; }))
        earlier.push_back(hazard.box);
    if (earlier.empty())
      return std::ranges::none_of(trail, [&](const Box& first) { return screen.overlaps(first); });
    trail = earlier;
  }
  return true;
}

} // namespace

TEST_CASE("the routes take 35 minutes or more", "[campaign][slow]") {
  Tick total = 0;
  for (const solver::Result& result : routes())
    total += result.verdict == solver::Verdict::won ? result.ticks : 0;
  CHECK(total / kTicksPerSecond >= 35 * 60);
}

TEST_CASE("each level can be won with gravity 5% higher or lower", "[campaign][slow]") {
  const double factor = GENERATE(0.95, 1.05);
  TuningSheet sheet;
  const Constant& gravity = *findConstant("gravity");
  sheet.set(gravity, gravity.value * factor);
  const auto verdicts = measureEach(
      [&](const CampaignLevel& each) { return solver::solve(each.level, sheet.tuning()).verdict; });
  for (std::size_t index = 0; index < verdicts.size(); ++index) {
    CAPTURE(campaignLevels()[index].id, factor);
    CHECK(verdicts[index] == solver::Verdict::won);
  }
}

TEST_CASE("the solver waits for the hands of the clock to line up", "[campaign][slow]") {
  const double factor = GENERATE(1280 / 1300.0, 1320 / 1300.0);
  TuningSheet sheet;
  const Constant& gravity = *findConstant("gravity");
  sheet.set(gravity, std::round(gravity.value * factor));
  CHECK(solver::solve(levelNamed("the-clock-tower"), sheet.tuning()).verdict ==
        solver::Verdict::won);
}

TEST_CASE("one slow search does not end a span at the present value", "[campaign][slow]") {
  const Constant& gravity = *findConstant("gravity");
  CHECK(solver::findSpan(levelNamed("nine-lives"), {}, gravity).value_or(solver::Span{}).high >
        gravity.value);
}

TEST_CASE("a climax is three rounds, each from a checkpoint, and every attack is shown first",
          "[campaign][slow]") {
  std::set<BossKind> bosses;
  for (std::size_t index = 0; index < routes().size(); ++index) {
    const auto& [id, level] = campaignLevels()[index];
    if (level.rounds().empty())
      continue;
    CAPTURE(id);
    const std::vector<World> worlds = worldsAlong(level, routes()[index].route);
    std::set<int> numbers;
    std::set<std::size_t> checkpoints;
    for (const Round& round : level.rounds()) {
      CAPTURE(round.number);
      bosses.insert(round.kind);
      numbers.insert(round.number);
      CHECK(worlds.back().state<Boss>(round.state).stage == RoundStage::won);
      std::vector<Tick> unwarned;
      for (Tick tick = 1; tick < std::ssize(worlds); ++tick) {
        if (worlds[tick].state<Boss>(round.state).fighting() &&
            worlds[tick - 1].state<Boss>(round.state).stage == RoundStage::waiting)
          checkpoints.insert(level.indexOf(
              worlds[std::min<std::size_t>(tick + kTicksPerSecond, worlds.size() - 1)].checkpoint));
        for (const Hazard& hazard : hazardsIn(round, worlds[tick]))
          if (hazard.danger == Danger::harmful && unwarned.empty() &&
              !wasShown(round, worlds, tick, hazard.box))
            unwarned.push_back(tick);
      }
      CAPTURE(unwarned);
      CHECK(unwarned.empty());
    }
    CHECK(numbers == std::set{1, 2, 3});
    CHECK(checkpoints.size() == kRounds);
  }
  CHECK(bosses.size() == kBossWords.size());
}
