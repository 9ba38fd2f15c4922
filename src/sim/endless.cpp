#include "sim/endless.hpp"

#include "sim/hasher.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

constexpr int kRows = 18;
constexpr Fixed kSky = kRows * kTile;
constexpr Fixed kFirstPipe = 26 * kTile;
constexpr Fixed kSpacing = 9 * kTile;
constexpr Fixed kPipeWidth = 2 * kTile;

/// Goes from `easy` to `hard` over the first fifty pipes.
Fixed ramp(int number, Fixed easy, Fixed hard) {
  constexpr int kHardest = 50;
  return easy + (hard - easy) * std::min(number, kHardest) / kHardest;
}

/// Room for the cat, for the rise of one flap, and for some error.
Fixed gapOf(const Tuning& tuning, int number) {
  const Fixed rise =
      tuning.flap_speed * tuning.flap_speed / (2 * std::max<Fixed>(tuning.gravity, 1));
  return std::min(kCatSize + rise + ramp(number, 56 * kPixel, 20 * kPixel), kSky - 2 * kTile);
}

/// How far the cat can surely fall between one pair and the next, or climb at six flaps a second.
Fixed reachOf(const Tuning& tuning) {
  constexpr Fixed kTicksPerFlap = kTicksPerSecond / 6;
  const Fixed ticks = (kSpacing - kPipeWidth - kCatSize) / tuning.flap_carry_speed;
  const Fixed climb = std::clamp<Fixed>(tuning.flap_speed - tuning.gravity * kTicksPerFlap / 2, 0,
                                        tuning.flap_speed / 2);
  const Fixed fall = std::min(tuning.max_fall_speed, tuning.gravity * ticks) / 2;
  return std::min(climb, fall) * ticks;
}

} // namespace

Level endlessLevel(std::uint32_t seed) {
  std::vector<std::string> rows(kRows, std::string(32, '.'));
  rows[kRows / 2 - 1][6] = static_cast<char>(Tile::start);
  return Level{
      rows, {.name = "Endless", .form = Form::flap, .theme = Theme::chimneys, .endlessSeed = seed}};
}

PipePair pipePair(const Level& level, const Tuning& tuning, int number) {
  const Fixed gap = gapOf(tuning, number);
  // Two gaps in a row are at most twice this apart, which is within the cat's reach.
  const Fixed stray =
      std::min(reachOf(tuning) * ramp(number, 25, 48) / 100, (kSky - gap) / 2 - kTile);
  const std::uint64_t dice = Hasher{}.add(level.info().endlessSeed.value_or(0), number).value();
  const Fixed offset = static_cast<Fixed>(dice % static_cast<std::uint64_t>(2 * stray + 1)) - stray;
  const Fixed top = ((kSky - gap) / 2 + offset) / kPixel * kPixel;
  const Fixed left = kFirstPipe + number * kSpacing;
  return {{left, 0, left + kPipeWidth, top}, {left, top + gap, left + kPipeWidth, kSky + kTile}};
}

int pipesBefore(Fixed x) {
  return static_cast<int>(
      std::max<Fixed>(floorDivide(x - kFirstPipe - kPipeWidth, kSpacing) + 1, 0));
}

void passPipes(StepContext& context) {
  const int passed = context.world.score;
  const PipePair next = pipePair(context.level, context.tuning, passed);
  if (context.path.distanceTo(next.upper) || context.path.distanceTo(next.lower))
    context.hurt(Harm::pipe);
  if (context.playing() && pipesBefore(context.path.end().x) > passed) {
    context.changeWorld([](World& world) { ++world.score; });
    context.emit(EventKind::score, passed + 1);
  }
}

} // namespace pcat
