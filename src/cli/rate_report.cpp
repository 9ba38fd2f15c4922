#include "cli/rate_report.hpp"

#include "cli/verdicts.hpp"
#include "formats/text.hpp"
#include "playtester/mechanic_off.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pcat::cli {
namespace {

using playtester::Rating;
using playtester::Stretch;

std::string placeOf(CellPos cell) {
  return fmt::format("column {}, row {}", cell.column + 1, cell.row + 1);
}

/// Such as "press jump and release right".
std::string actionOf(const playtester::Window& window) {
  std::string words = playtester::isLaunch(window.after) ? "launch" : "";
  for (const Button& button : kButtons)
    if (const bool down = window.after.*button.held; down != window.before.*button.held)
      words += fmt::format("{}{} {}", words.empty() ? "" : " and ", down ? "press" : "release",
                           button.word);
  return words;
}

std::string whyNotWon(const RatedLevel& rated) {
  if (const auto reason = whyUnwinnable(rated.level))
    return *reason;
  return describe(rated.level, {}, {.search = rated.rating.search});
}

/// A mean that is too low, since the player never got through, is marked as such.
std::string figure(double mean, int decimals, bool finished) {
  return fmt::format("{}{:.{}f}", finished ? "" : "over ", mean, decimals);
}

std::string parText(Tick par) {
  return par > 0 ? fmt::format("{:g} s", static_cast<double>(par) / kTicksPerSecond) : "none";
}

std::string faultsOf(const Rating& rating) {
  std::string lines;
  for (const CellPos trap : rating.pitfalls.traps)
    lines += fmt::format("  trap: from {} the cat can neither win nor die\n", placeOf(trap));
  for (const CellPos end : rating.pitfalls.deadEnds)
    lines += fmt::format("  dead end: from {} the cat can only go on by dying\n", placeOf(end));
  for (const playtester::BlindSpot& spot : rating.blindSpots)
    lines += fmt::format("  blind: the way on from {} leads to {}, which is off the screen\n",
                         placeOf(spot.place), placeOf(spot.unseen));
  if (const auto& beat = rating.beat)
    lines +=
        fmt::format("  beat: holding right, and jump for {} ticks in every {}, earns gold in {}\n",
                    beat->held, beat->period, inSeconds(beat->ticks));
  for (const playtester::NeedlessMechanic& mechanic : rating.needless) {
    lines += fmt::format("  needless: it is won without {} in {}, with", mechanic.name,
                         inSeconds(mechanic.ticks));
    for (const Override& off : mechanic.off)
      lines += fmt::format(" --set {}={:g}", off.constant->name, off.value);
    lines += '\n';
  }
  return lines;
}

std::string mechanicFaultOf(const RatedLevel& rated) {
  const std::string& word = rated.level.info().mechanic;
  const std::vector<std::string_view> words = playtester::mechanicWords();
  if (!word.empty() && std::ranges::count(words, word) == 0)
    return fmt::format("  mechanic: {} is none of {}\n", formats::inQuotes(word),
                       fmt::join(words, ", "));
  if (!rated.rating.needsMechanic.value_or(true))
    return fmt::format("  mechanic: it is about {0}, but is won without {0}\n", word);
  return {};
}

} // namespace

std::string describeInFull(const RatedLevel& rated, const playtester::Skill& skill) {
  const Rating& rating = rated.rating;
  const std::string name = formats::printable(rated.name);
  if (!rating.winnable())
    return fmt::format("{}: cannot be won: {}\n{}", name, whyNotWon(rated), faultsOf(rating));

  std::string text = fmt::format("{}, as a model of {} {} player plays it\n", name,
                                 skill.name == playtester::kExpert.name ? "an" : "a", skill.name);
  const auto row = [&](std::string_view from, std::string_view deaths, std::string_view seconds) {
    text += fmt::format("  {:<24}{:>11}{:>12}\n", from, deaths, seconds);
  };
  row("stretch from", "deaths", "seconds");
  for (const Stretch& stretch : rating.stretches)
    row(placeOf(stretch.from), figure(stretch.meanDeaths(), 2, stretch.successes > 0),
        figure(stretch.meanSeconds(), 1, stretch.successes > 0));
  row("whole level", figure(rating.deaths(), 2, rating.finished()),
      figure(rating.seconds(), 1, rating.finished()));

  if (const auto& window = rating.tightest)
    text += fmt::format("\n  tightest: {} at {}, within {} tick{}\n", actionOf(*window),
                        placeOf(window->place), window->ticks, window->ticks == 1 ? "" : "s");
  else
    text += "\n  tightest: nothing needs timing\n";
  text += fmt::format("  par: {} suggested; the level has {}\n", parText(rating.par),
                      parText(rated.level.info().par));
  return text + faultsOf(rating) + mechanicFaultOf(rated);
}

std::string describeInBrief(const std::vector<RatedLevel>& levels) {
  std::size_t width = std::string_view{"level"}.size();
  for (const RatedLevel& rated : levels)
    width = std::max(width, formats::printable(rated.name).size());
  constexpr std::string_view kRow = "{:<{}}  {:>10}  {:>13}  {:>10}  {:>9}  {:>6}  {:>9}\n";
  std::string text = fmt::format(kRow, "level", width, "deaths", "worst stretch", "seconds",
                                 "tightest", "par", "suggested");
  for (const RatedLevel& rated : levels) {
    const Rating& rating = rated.rating;
    const std::string name = formats::printable(rated.name);
    double worst = 0;
    for (const Stretch& stretch : rating.stretches)
      worst = std::max(worst, stretch.meanDeaths());
    if (rating.winnable())
      text += fmt::format(
          kRow, name, width, figure(rating.deaths(), 2, rating.finished()),
          figure(worst, 2, rating.finished()), figure(rating.seconds(), 1, rating.finished()),
          rating.tightest ? fmt::format("{} ticks", rating.tightest->ticks) : "none",
          parText(rated.level.info().par), parText(rating.par));
    else
      text += fmt::format("{:<{}}  cannot be won: {}\n", name, width, whyNotWon(rated));
    text += faultsOf(rating) + mechanicFaultOf(rated);
  }
  return text;
}

} // namespace pcat::cli
