#include "solver/search/variation.hpp"

namespace pcat::solver {
namespace {

/// What happens to one hold of a script.
enum class Change : std::uint8_t {
  length,  ///< It gets longer or shorter, and all later ones move.
  moment,  ///< It ends sooner or later, and the next one makes up for that.
  insert,  ///< Another move interrupts it.
  replace, ///< It becomes another move.
  remove,  ///< A neighbour takes over its time.
  abandon, ///< The script ends somewhere in it.
};
constexpr int kChanges = 6;

} // namespace

int Variation::between(int low, int high) {
  return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
}

int Variation::anyScale(int low, int high) {
  int doublings = 0;
  while (low << (doublings + 1) < high)
    ++doublings;
  const int from = low << between(0, doublings);
  return between(from, std::min(2 * from, high));
}

int Variation::anyShift(int most) {
  const int size = anyScale(1, most);
  return oneIn(2) ? size : -size;
}

Input Variation::anyMove(const Moves& moves) {
  const std::vector<Input>& choices = oneIn(16) ? everyMove() : moves.useful();
  return choices[between(0, static_cast<int>(choices.size()) - 1)];
}

Input Variation::anyShot() {
  const int aim = between(0, 359) * kDegree;
  return shot(aim, oneIn(3) ? between(25, 100) : 100);
}

Tick Variation::anyHoldTime(Tick shortest) {
  return anyScale(shortest, std::max(2 * shortest, 32));
}

void Variation::vary(Script& script, const Moves& moves) {
  varyOnce(script, moves);
  while (oneIn(2))
    varyOnce(script, moves);
}

Input Variation::varyShot(Input input) {
  const int aim = input.aim + (oneIn(4) ? 0 : anyShift(64) * kDegree / 8);
  const int power = std::clamp(input.power + (oneIn(2) ? 0 : anyShift(32)), 1, 100);
  return oneIn(8) ? anyShot() : shot(aim, power);
}

void Variation::varyOnce(Script& script, const Moves& moves) {
  if (script.empty())
    return;
  const auto hold = script.begin() + (anyScale(1, static_cast<int>(script.size())) - 1);
  if (hold->input.power > 0) {
    hold->input = varyShot(hold->input);
    return;
  }
  switch (static_cast<Change>(between(0, kChanges - 1))) {
  case Change::length:
    hold->ticks += anyShift(16);
    break;
  case Change::moment: {
    const int shift = anyShift(16);
    hold->ticks += shift;
    if (hold + 1 != script.end())
      (hold + 1)->ticks -= shift;
    break;
  }
  case Change::insert: {
    const Hold rest{between(0, hold->ticks), hold->input};
    const Input input = anyMove(moves);
    const Hold added{anyScale(4, 64), input};
    hold->ticks -= rest.ticks;
    script.insert(hold + 1,
                  {added, {oneIn(2) ? rest.ticks : rest.ticks - added.ticks, rest.input}});
    break;
  }
  case Change::replace:
    hold->input = anyMove(moves);
    break;
  case Change::remove:
    if (hold + 1 != script.end())
      hold->input = (hold != script.begin() && oneIn(2) ? hold - 1 : hold + 1)->input;
    break;
  case Change::abandon:
    hold->ticks = between(0, hold->ticks);
    script.erase(hold + 1, script.end());
    break;
  }
  std::erase_if(script, [](const Hold& left) { return left.ticks <= 0; });
}

} // namespace pcat::solver
