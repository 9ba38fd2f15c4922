#include "playtester/rating.hpp"

#include "playtester/mechanic_off.hpp"
#include "playtester/practice.hpp"

namespace pcat::playtester {
namespace {

constexpr Tick kUsualTicks = 60 * kTicksPerSecond;

// What each part may spend on a usual level. It gets as much again for each further minute.
constexpr Work kWorkToPractise = 8'000'000;
constexpr Work kWorkForEachSkill = 1'400'000;
constexpr Work kWorkWithoutMechanics = 1'600'000;
constexpr Work kWorkForPitfalls = 800'000;
constexpr Work kThoroughScale = 4;

/// A clean run through each stretch, and a twentieth more, rounded up to a second.
Tick parOf(const std::vector<Stretch>& byExpert) {
  Tick ticks = 0;
  for (const Stretch& stretch : byExpert)
    ticks += stretch.cleanTicks;
  return (ticks + ticks / 20 + kTicksPerSecond - 1) / kTicksPerSecond * kTicksPerSecond;
}

/// Every skill plays, whichever is asked for, so that their figures are always in order.
void play(Game& game, const Route& route, const Skill& asked, Work budget, Rating& rating) {
  std::array<std::vector<Stretch>, kSkills.size()> played;
  for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
    played[skill] = playStretches(game, route, kSkills[skill], budget);
  rating.par = parOf(played.back());

  for (std::size_t index = 0; index < played.back().size(); ++index) {
    std::array<Stretch, kSkills.size()> bySkill;
    for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
      bySkill[skill] = std::move(played[skill][index]);
    poolWhereOutOfOrder(bySkill);
    for (std::size_t skill = 0; skill < kSkills.size(); ++skill)
      if (kSkills[skill].name == asked.name)
        rating.stretches.push_back(std::move(bySkill[skill]));
  }
}

std::optional<bool> needsItsMechanic(const Level& level, TuningSheet sheet) {
  const std::optional<Level> without = withoutItsMechanic(level);
  if (!without)
    return std::nullopt;
  const std::vector<Override>& changed = without->info().tuning;
  sheet.set({changed.begin() + std::ssize(level.info().tuning), changed.end()});
  return solver::solve(*without, sheet.tuning()).verdict != solver::Verdict::won;
}

} // namespace

double Rating::deaths() const {
  double sum = 0;
  for (const Stretch& stretch : stretches)
    sum += stretch.meanDeaths();
  return sum;
}

double Rating::seconds() const {
  double sum = 0;
  for (const Stretch& stretch : stretches)
    sum += stretch.meanSeconds();
  return sum;
}

bool Rating::finished() const {
  return std::all_of(stretches.begin(), stretches.end(),
                     [](const Stretch& stretch) { return stretch.successes > 0; });
}

Rating ratePlay(Game& game, const Skill& skill, Effort effort) {
  Rating rating{.search = game.solveCalmly(game.start().world, {})};
  const Route found{record(game, game.start(), rating.search.route)};
  const bool thorough = effort == Effort::thorough;
  const Work scale = (thorough ? kThoroughScale : 1) * (1 + found.last() / kUsualTicks);
  if (!rating.winnable()) {
    rating.route = rating.search.route;
    rating.pitfalls.traps = findPitfalls(game, found, scale * kWorkForPitfalls).traps;
    return rating;
  }

  const Practice practice = practise(game, found, scale * kWorkToPractise);
  const Route& route = practice.forgiving;
  rating.route = route.script();
  rating.tightest = practice.tightest;
  play(game, route, skill, scale * kWorkForEachSkill, rating);
  if (practice.quick.last() < route.last() - kTicksPerSecond)
    rating.par = std::min(rating.par, parOf(playStretches(game, practice.quick, kExpert, 0)));
  rating.pitfalls = findPitfalls(game, route, scale * kWorkForPitfalls);
  rating.blindSpots = findBlindSpots(game, route);
  return rating;
}

Rating rate(const Level& level, const TuningSheet& sheet, const Skill& skill, Effort effort) {
  const Tuning tuning = sheet.tuning();
  Game game{level, tuning};
  Rating rating = ratePlay(game, skill, effort);
  if (!rating.winnable())
    return rating;
  const bool thorough = effort == Effort::thorough;
  rating.beat = findBeat(game, level.info().par > 0 ? level.info().par : rating.par);
  rating.needless = findNeedlessMechanics(
      level, sheet, thorough ? std::nullopt : std::optional{kWorkWithoutMechanics});
  rating.needsMechanic = needsItsMechanic(level, sheet);
  return rating;
}

} // namespace pcat::playtester
