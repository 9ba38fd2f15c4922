#include "solver/route/edits.hpp"

#include "solver/core/effort.hpp"

namespace pcat::solver {
namespace {

/// The first line after `line` that does not hold the button, or the script's size.
std::size_t releaseOf(const Script& script, std::size_t line, const Button& button) {
  while (line < script.size() && script[line].input.*button.held)
    ++line;
  return line;
}

Input inputBefore(const Script& script, std::size_t line) {
  return line > 0 ? script[line - 1].input : Input{};
}

/// Copies of the script that do without something which starts on this line.
std::vector<Script> simplerAt(const Script& script, std::size_t line) {
  std::vector<Script> edits;
  const Input before = inputBefore(script, line);
  for (const Button& button : kButtons) {
    if (!isPressed(button, before, script[line].input))
      continue;
    Script& edit = edits.emplace_back(script);
    for (std::size_t held = line; held < releaseOf(script, line, button); ++held)
      edit[held].input.*button.held = false;
  }
  if (line > 0)
    edits.emplace_back(script)[line].input = before;
  if (line + 1 < script.size()) {
    edits.emplace_back(script)[line].input = script[line + 1].input;
    edits.emplace_back(script)[line].ticks = 0;
  }
  return edits;
}

/// Adopts the edit if it works and costs less, or costs the same with less effort.
bool tryEdit(Draft& draft, const Script& edit, Tick costOfEffort) {
  if (ticksOf(edit) == 0 || !draft.isUnhurried(edit))
    return false;
  const std::optional<Tick> ticks = draft.play(edit);
  if (!ticks)
    return false;
  const int effortSaved = effortOf(draft.script()) - effortOf(edit);
  const Tick gain = ticksOf(draft.script()) - *ticks + costOfEffort * effortSaved;
  if (gain < 0 || (gain == 0 && effortSaved <= 0))
    return false;
  draft.adopt(edit);
  return true;
}

/// Tries the edits that `editsAt` gives for each line, until none is an improvement.
template <typename EditsAt>
void improve(Draft& draft, Tick costOfEffort, EditsAt editsAt) {
  const auto adopts = [&](const Script& edit) { return tryEdit(draft, edit, costOfEffort); };
  for (bool improved = true; improved;) {
    improved = false;
    for (std::size_t line = 0; line < draft.script().size() && draft.canGoOn();) {
      if (std::ranges::any_of(editsAt(draft.script(), line), adopts))
        improved = true;
      else
        ++line;
    }
  }
}

/// The lines from `first` up to `end` move in time, and those on both sides give way.
struct Shift {
  std::size_t first;
  std::size_t end;

  /// Nothing if that would leave no room for a neighbour.
  std::optional<Script> by(Script script, Tick ticks) const {
    script[first - 1].ticks += ticks;
    if (end < script.size())
      script[end].ticks -= ticks;
    if (script[first - 1].ticks < 1 || (end < script.size() && script[end].ticks < 1))
      return std::nullopt;
    return script;
  }
};

/// How far a shift can go one way, -1 or 1, before the route fails. It strides, and then creeps.
Tick slackOf(Draft& draft, Shift shift, int way, Tick most) {
  Tick slack = 0;
  for (const Tick stride : {6, 2, 1}) {
    while (slack + stride <= most) {
      const std::optional<Script> edit = shift.by(draft.script(), way * (slack + stride));
      if (!edit || !draft.play(*edit)) {
        most = slack + stride - 1;
        break;
      }
      slack += stride;
    }
  }
  return slack;
}

/// Makes the shift, or as much of it as works and leaves no hold too short.
void shiftUpTo(Draft& draft, Shift shift, Tick ticks) {
  for (; ticks != 0; ticks -= sign(ticks)) {
    const std::optional<Script> edit = shift.by(draft.script(), ticks);
    if (edit && draft.isUnhurried(*edit) && draft.play(*edit))
      return draft.adopt(*edit);
  }
}

/// A press that has this many ticks of slack is safe enough on that side.
constexpr Tick kAmpleSlack = 48;

/// A release often works however late it comes. Then it comes this long after it first could.
constexpr Tick kReleaseMargin = 20;

void centrePress(Draft& draft, std::size_t line, const Button& button) {
  const std::size_t release = releaseOf(draft.script(), line, button);
  if (release < draft.script().size()) {
    const Shift shift{release, release};
    const Tick early = slackOf(draft, shift, -1, 3 * kAmpleSlack);
    const Tick late = slackOf(draft, shift, 1, 2 * kReleaseMargin - early);
    shiftUpTo(draft, shift, std::min((late - early) / 2, kReleaseMargin - early));
  }
  if (line > 0 && line < draft.script().size()) {
    const Shift shift{line, release};
    const Tick early = slackOf(draft, shift, -1, kAmpleSlack);
    const Tick late = slackOf(draft, shift, 1, kAmpleSlack);
    shiftUpTo(draft, shift, (late - early) / 2);
  }
}

bool steers(const Button& button) {
  Input input;
  input.*button.held = true;
  return input.direction() != 0;
}

} // namespace

void dropNeedlessInput(Draft& draft, Tick costOfEffort) { improve(draft, costOfEffort, simplerAt); }

void centrePresses(Draft& draft) {
  for (std::size_t line = 0; line < draft.script().size() && draft.canGoOn(); ++line)
    for (const Button& button : kButtons)
      if (line < draft.script().size() && !steers(button) &&
          isPressed(button, inputBefore(draft.script(), line), draft.script()[line].input))
        centrePress(draft, line, button);
}

void shaveTicks(Draft& draft) {
  improve(draft, 0, [](const Script& script, std::size_t line) {
    std::vector<Script> edits = simplerAt(script, line);
    for (const Tick ticks : {4, 2, 1}) {
      if (script[line].ticks > ticks)
        edits.emplace_back(script)[line].ticks -= ticks;
      for (const int way : {-1, 1})
        if (const auto edit = line > 0 ? Shift{line, line}.by(script, way * ticks) : std::nullopt)
          edits.push_back(*edit);
    }
    return edits;
  });
}

} // namespace pcat::solver
