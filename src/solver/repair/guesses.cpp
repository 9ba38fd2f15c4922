#include "solver/repair/guesses.hpp"

#include "solver/repair/relevance.hpp"
#include "solver/repair/scaling.hpp"

namespace pcat::solver {

std::vector<Changes> tempoGuesses(const Level& level, const Changes& given) {
  const TuningSheet own = level.ownTuning();
  std::vector<Changes> guesses;
  for (const auto& [constant, value] : given)
    if (const auto tempo = tempoBetween(*constant, own.get(*constant), value); tempo && tempo != 1)
      guesses.push_back(atTempo(own, *tempo));
  return guesses;
}

std::vector<Changes> blindGuesses(const Level& level, const TuningSheet& sheet,
                                  const Script& route) {
  std::vector<const Constant*> leapAndRun = launchSpeeds();
  for (const std::string_view name : {"run_speed", "wall_jump_push", "ball_speed"})
    leapAndRun.push_back(&constantNamed(name));

  std::vector<Changes> guesses;
  for (const double factor : {1.2, 1.5, 2.0, 3.0}) {
    guesses.push_back(scaledBy(sheet, launchSpeeds(), factor));
    guesses.push_back(atTempo(sheet, factor));
    guesses.push_back(scaledBy(sheet, leapAndRun, factor));
    guesses.push_back(scaledBy(sheet, launchSpeeds(), 1 / factor));
    guesses.push_back(atTempo(sheet, 1 / factor));
  }

  const Changes felt = feltAlong(route, level, sheet, atTempo(sheet, 1.5));
  for (const double factor : {1.5, 1 / 1.5, 3.0, 1 / 3.0})
    for (const Override& each : felt)
      guesses.push_back(scaledBy(sheet, {each.constant}, factor));
  return guesses;
}

} // namespace pcat::solver
