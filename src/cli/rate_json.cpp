#include "cli/rate_report.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pcat::cli {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double number) { return std::round(number * 1000) / 1000; }
double secondsOf(Tick ticks) { return rounded(static_cast<double>(ticks) / kTicksPerSecond); }

Json jsonOf(CellPos cell) { return {{"column", cell.column + 1}, {"row", cell.row + 1}}; }

template <typename Item, typename Convert>
Json listOf(const std::vector<Item>& items, Convert convert) {
  Json list = Json::array();
  for (const Item& item : items)
    list.push_back(convert(item));
  return list;
}

Json stretchOf(const playtester::Stretch& stretch) {
  return {{"from", jsonOf(stretch.from)},
          {"to", jsonOf(stretch.to)},
          {"deaths", rounded(stretch.meanDeaths())},
          {"seconds", rounded(stretch.meanSeconds())},
          {"attempts", stretch.attempts},
          {"successes", stretch.successes}};
}

Json blindSpotOf(const playtester::BlindSpot& spot) {
  Json json = jsonOf(spot.place);
  json["unseen"] = jsonOf(spot.unseen);
  return json;
}

Json levelOf(const RatedLevel& rated, const playtester::Skill& skill) {
  const playtester::Rating& rating = rated.rating;
  const auto ifWon = [&](double number) { return rating.winnable() ? Json(number) : Json(); };
  const Tick par = rated.level.info().par;
  Json json{{"level", rated.name},
            {"skill", skill.name},
            {"winnable", rating.winnable()},
            {"deaths", ifWon(rounded(rating.deaths()))},
            {"seconds", ifWon(rounded(rating.seconds()))},
            {"tightest", nullptr},
            {"traps", listOf(rating.pitfalls.traps, jsonOf)},
            {"dead_ends", listOf(rating.pitfalls.deadEnds, jsonOf)},
            {"blind", listOf(rating.blindSpots, blindSpotOf)},
            {"par", par > 0 ? Json(secondsOf(par)) : Json()},
            {"suggested_par", ifWon(secondsOf(rating.par))},
            {"beat", nullptr},
            {"needless", listOf(rating.needless, [](const auto& each) { return each.name; })},
            {"mechanic", rated.level.info().mechanic},
            {"needs_mechanic", rating.needsMechanic ? Json(*rating.needsMechanic) : Json()},
            {"stretches", listOf(rating.stretches, stretchOf)}};
  if (const auto& window = rating.tightest) {
    json["tightest"] = {{"ticks", window->ticks}};
    json["tightest"].update(jsonOf(window->place));
  }
  if (const auto& beat = rating.beat)
    json["beat"] = {
        {"period", beat->period}, {"held", beat->held}, {"seconds", secondsOf(beat->ticks)}};
  return json;
}

} // namespace

std::string toJson(const std::vector<RatedLevel>& levels, const playtester::Skill& skill) {
  const Json list = listOf(levels, [&](const RatedLevel& rated) { return levelOf(rated, skill); });
  // A file's name need not be UTF-8.
  return list.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace pcat::cli
