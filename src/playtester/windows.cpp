#include "playtester/windows.hpp"

#include "playtester/replan.hpp"
#include "playtester/skill.hpp"
#include "playtester/slip.hpp"

namespace pcat::playtester {
namespace {

constexpr int kGuesses = 60;

/// The ticks round one cue that are known to work. It grows as more are tried.
struct Span {
  int cue = 0;
  int early = 0;
  int late = 0;

  int ticks() const { return early + 1 + late; }
};

int jumpsIn(const Tryout& tryout, Input held) {
  int jumps = 0;
  for (const Change& change : tryout.changes) {
    jumps += (change.input.jump && !held.jump) || (change.input.pounce && !held.pounce) ? 1 : 0;
    held = change.input;
  }
  return jumps;
}

bool works(Game& game, const Route& route, int cue, int error, bool replanning) {
  const std::optional<Variation> variation = mistimed(route, cue, error, 0);
  if (!variation)
    return false;
  const int end = route.horizon(cue);
  const Tryout tryout = follow(game, route, *variation, end);
  if (tryout.arrived() || !replanning)
    return tryout.arrived();
  const std::optional<Variation> fixed = mistimed(route, cue, error, kReactionTicks);
  if (fixed && follow(game, route, *fixed, end).arrived())
    return true;
  // A jump that has to be broken off and made again has not worked.
  const Waypoint& start = route[variation->start];
  const std::optional<Tryout> mended =
      replan(game, route, start, variation->plan, tryout, end, kGuesses);
  const Tryout usual = follow(game, route, start, {.progress = variation->start}, end);
  return mended && jumpsIn(*mended, start.held) <= jumpsIn(usual, start.held);
}

/// Widens a span on both sides, in strides and then tick by tick, until it is `enough`.
void widen(Game& game, const Route& route, Span& span, int enough, bool replanning) {
  for (const int direction : {1, -1}) {
    int& side = direction > 0 ? span.late : span.early;
    const auto worksFurther = [&](int ticks) {
      return works(game, route, span.cue, direction * (side + ticks), replanning);
    };
    if (span.ticks() >= enough || !worksFurther(1))
      continue;
    ++side;
    for (const int stride : {6, 1})
      while (span.ticks() < enough && worksFurther(stride))
        side += stride;
  }
}

} // namespace

std::optional<Window> tightestWindow(Game& game, const Route& route) {
  // Planning again is slow, so it is done only for the changes that are tight without it.
  constexpr int kFirstLook = 40;
  std::vector<Span> spans;
  for (const int cue : route.cues()) {
    spans.push_back({cue});
    widen(game, route, spans.back(), kFirstLook, false);
  }
  std::stable_sort(spans.begin(), spans.end(),
                   [](const Span& a, const Span& b) { return a.ticks() < b.ticks(); });

  std::optional<Window> tightest;
  for (Span& span : spans) {
    const int fewest = tightest ? tightest->ticks : kWideOpen;
    widen(game, route, span, fewest, false);
    widen(game, route, span, fewest, true);
    if (const Waypoint& cue = route[span.cue]; span.ticks() < fewest)
      tightest = Window{span.cue, span.ticks(), cellOf(cue.cat()), cue.held, cue.input};
  }
  return tightest;
}

} // namespace pcat::playtester
