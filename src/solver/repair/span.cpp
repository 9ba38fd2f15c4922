#include "solver/repair/span.hpp"

#include "solver/repair/glance.hpp"
#include "solver/repair/notches.hpp"

namespace pcat::solver {
namespace {

/// The first stride away from the present value, in notches, and the longest.
constexpr int kFirstStride = 10;
constexpr int kLongestStride = 40;

/// Every end costs a lost search. With less patience than `pcat check` has, it wins nothing that
/// `check` would not, but can stop short where a level is very hard to win.
constexpr double kSettlingPatience = 0.5;

/// Glances stop once the end is known to within this many notches. Nearer than that, most would be
/// too short to win, and the longer search would only repeat them.
constexpr int kRoughGap = 3;

/// The index of a value that `wins`, going on from `won`, which does. One that does not is at most
/// `gap` further, unless the values end first.
template <typename Wins>
int lastWon(std::span<const double> values, int won, int stride, int gap, Wins wins) {
  int lost = static_cast<int>(values.size());
  while (lost - won > gap) {
    const bool bracketed = lost < std::ssize(values);
    // A loss takes longer than a win, so the gap is not halved but cut nearer its winning end.
    const int next = bracketed ? won + (lost - won + 1) / 3 : std::min(won + stride, lost - 1);
    if (wins(values[next]))
      won = next;
    else
      lost = next;
    stride = std::min(2 * stride, kLongestStride);
  }
  return won;
}

/// One level, in which one constant is moved.
class Explorer {
public:
  Explorer(const Level& level, TuningSheet sheet, const Constant& constant,
           const std::atomic<bool>* cancel)
      : level_(level), sheet_(std::move(sheet)), constant_(constant), cancel_(cancel) {}

  double present() const { return sheet_.get(constant_); }

  /// The verdict of `pcat check`.
  bool wins(double value) const { return search(value, {}).verdict == Verdict::won; }

  std::optional<Span> span() const {
    const Result here = search(present(), {});
    if (here.verdict != Verdict::won)
      return std::nullopt;
    return Span{endToward(constant_.min, here), endToward(constant_.max, here)};
  }

  /// A value that wins, on the way back from `lost` to the present one.
  double retreatFrom(double lost) const {
    const std::vector<double> values = notchesBetween(constant_, lost, present());
    for (std::size_t index = 0; index + 1 < values.size(); index = 2 * index + 1)
      if (wins(values[index]))
        return values[index];
    return present();
  }

private:
  Result search(double value, Options options) const {
    TuningSheet sheet = sheet_;
    sheet.set(constant_, value);
    options.cancel = cancel_;
    return solve(level_, sheet.tuning(), options);
  }

  /// Glances find about where the end is, and longer searches settle it.
  double endToward(double limit, const Result& here) const {
    std::vector<double> values = notchesBetween(constant_, present(), limit);
    values.insert(values.begin(), present());

    const auto winsWith = [this](const Options& options) {
      return
          [this, options](double value) { return search(value, options).verdict == Verdict::won; };
    };
    Options brief = glance();
    brief.workLimit = glanceAfter(here).workLimit;
    // The limit itself, such as no gravity at all, is often the only value that loses.
    const auto beforeLimit = std::span{values}.first(values.size() - 1);
    const int guess = lastWon(beforeLimit, 0, kFirstStride, kRoughGap, winsWith(brief));
    const int end = lastWon(values, guess, 1, 1, winsWith({.patience = kSettlingPatience}));
    // To say that the constant cannot move this way at all takes the whole patience of `check`.
    return values[end > 0 ? end : lastWon(values, 0, 1, 1, winsWith({}))];
  }

  const Level& level_;
  TuningSheet sheet_;
  const Constant& constant_;
  const std::atomic<bool>* cancel_;
};

std::optional<Span> overlapOf(const std::vector<std::optional<Span>>& spans,
                              const Constant& constant) {
  Span overlap{constant.min, constant.max};
  for (const std::optional<Span>& span : spans) {
    if (!span)
      return std::nullopt;
    overlap = {std::max(overlap.low, span->low), std::min(overlap.high, span->high)};
  }
  return overlap.low <= overlap.high ? std::optional{overlap} : std::nullopt;
}

/// A level can be lost at a value that was stepped over. Its span then ends short of that value.
void confirm(Span& span, double value, const Explorer& explorer) {
  if (value <= span.low || value >= span.high || explorer.wins(value))
    return;
  if (value < explorer.present())
    span.low = explorer.retreatFrom(value);
  else
    span.high = explorer.retreatFrom(value);
}

} // namespace

std::optional<Span> findSpan(const Level& level, const TuningSheet& sheet, const Constant& constant,
                             const std::atomic<bool>* cancel) {
  return Explorer{level, sheet, constant, cancel}.span();
}

Spans findSpans(std::span<const Level> levels, const Changes& changes, const Constant& constant,
                const Progress& progress) {
  std::vector<Explorer> explorers;
  for (const Level& level : levels)
    explorers.emplace_back(level, sheetOf(level, changes), constant, nullptr);

  Spans spans{.each = std::vector<std::optional<Span>>(levels.size())};
  forEachInParallel(
      levels.size(), [&](std::size_t index) { spans.each[index] = explorers[index].span(); },
      progress);

  // Each level is tried at the ends of the overlap, until that narrows it no further.
  std::optional<Span> confirmed;
  while ((spans.common = overlapOf(spans.each, constant)) && spans.common != confirmed) {
    const Span ends = *spans.common;
    forEachInParallel(levels.size(), [&](std::size_t index) {
      if (!confirmed || confirmed->low != ends.low)
        confirm(*spans.each[index], ends.low, explorers[index]);
      if (!confirmed || confirmed->high != ends.high)
        confirm(*spans.each[index], ends.high, explorers[index]);
    });
    confirmed = ends;
  }
  return spans;
}

} // namespace pcat::solver
