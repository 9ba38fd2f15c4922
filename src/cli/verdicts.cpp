#include "cli/verdicts.hpp"

#include "cli/obstacle_text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace pcat::cli {
namespace {

using solver::Claim;

long tilesBetween(CellPos from, const std::vector<CellPos>& targets) {
  double nearest = std::numeric_limits<double>::max();
  for (const CellPos to : targets)
    nearest = std::min(nearest, std::hypot(to.column - from.column, to.row - from.row));
  return std::lround(nearest);
}

std::string whatWasSought(const Claim& claim, bool arrived) {
  if (claim.kind == Claim::Kind::goal)
    return "to the goal";
  return fmt::format("{} the {} at {}", arrived ? "to the goal from" : "to",
                     claim.kind == Claim::Kind::fish ? "fish" : "checkpoint", inWords(claim.place));
}

std::vector<std::string> drawReach(const Level& level, const std::vector<bool>& reached) {
  std::vector<std::string> rows(level.rows());
  std::size_t cell = 0;
  for (int row = 0; row < level.rows(); ++row)
    for (int column = 0; column < level.columns(); ++column, ++cell) {
      const Tile tile = level.tile({column, row});
      const char air = cell < reached.size() && reached[cell] ? ':' : ' ';
      rows[row] += tile == Tile::air ? air : static_cast<char>(tile);
    }
  return rows;
}

} // namespace

std::optional<std::string> whyUnwinnable(const Level& level) {
  if (level.goals().empty())
    return "playground: it has no goal (G), so it is not winnable";
  return std::nullopt;
}

std::string inSeconds(Tick ticks) {
  return fmt::format("{:.2f} s", static_cast<double>(ticks) / kTicksPerSecond);
}

std::string describe(const Level& level, const Claim& claim, const solver::Proof& proof) {
  const solver::Result& search = proof.search;
  if (search.verdict == solver::Verdict::won)
    return "won in " + inSeconds(proof.ticks);

  const bool noRoute = search.verdict == solver::Verdict::noRoute;
  const bool toGoal = claim.kind == Claim::Kind::goal || proof.arrived;
  const long gap = tilesBetween(search.closest, toGoal ? level.goals() : std::vector{claim.place});
  return fmt::format("{} {}: the cat got as far as {}, {} {} away{}",
                     noRoute ? "no route found" : "out of time on the way",
                     whatWasSought(claim, proof.arrived), inWords(search.closest), gap,
                     gap == 1 ? "tile" : "tiles",
                     noRoute ? "; " + describe(search.obstacle, level) : "");
}

std::string drawMap(const Level& level, const Tuning& tuning, const solver::Proof& proof) {
  std::vector<std::string> rows = drawReach(level, proof.search.reached);
  const auto mark = [&](CellPos place, char glyph) {
    if (level.contains(place) && level.tile(place) == Tile::air)
      rows[place.row][place.column] = glyph;
  };

  World world = startWorld(level, tuning);
  Events events;
  for (const Hold& hold : proof.route)
    for (Tick tick = 0; tick < hold.ticks; ++tick) {
      step(world, level, tuning, hold.input, events);
      mark(cellPosOf(world.cat.centre()), 'x');
    }
  mark(cellPosOf(world.cat.centre()), 'X');

  std::string map;
  for (const std::string& row : rows)
    map += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  return map + "(':' reached, 'x' the route, 'X' its end)\n";
}

std::optional<formats::OutputFile> searchPictureFile(const SearchOptions& search,
                                                     const std::string& level,
                                                     const CommonOptions& common, bool force) {
  if (search.picture.empty())
    return std::nullopt;
  return pictureFile(search.picture, {.levels = {level}, .files = common.tuningFiles}, force);
}

} // namespace pcat::cli
