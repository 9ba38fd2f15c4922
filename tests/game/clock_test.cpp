#include "game/pacer.hpp"
#include "helpers.hpp"
#include "support/dice.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;
using namespace std::chrono_literals;

namespace {

/// The world after four seconds of the same input, cut into frames by `frame`.
World afterFourSeconds(const std::function<Duration()>& frame) {
  Run run{shared(R"(
    ..........
    .@../#\...
    ##########
  )"),
          testSheet()};
  const Tape input{{{70, kRight}, {30, kRightJump}, {90, kLeft}, {9, kJump}, {1000, kRight}}};
  Clock clock;
  for (Duration left = 4s; left > 0s;) {
    const Duration elapsed = std::min(frame(), left);
    left -= elapsed;
    for (int due = clock.advance(elapsed); due > 0; --due)
      advance(run, input.at(run.ticks()));
  }
  return run.world();
}

/// Frames shown in the second after the first, where showing one takes until `show` returns.
int frameRate(double displayRate, const std::function<Duration(Duration)>& show) {
  Pacer pacer;
  pacer.follow(displayRate);
  const Pacer::Time start{1h};
  int frames = 0;
  for (Duration now{}; now < 2s; now = pacer.next(start + now) - start) {
    now = show(now);
    frames += now >= 1s && now < 2s;
  }
  return frames;
}

} // namespace

TEST_CASE("the same time gives the same world at 30, 60, 144 and uneven frames a second",
          "[clock]") {
  const World expected = afterFourSeconds([] { return Duration{1s} / 60; });
  CHECK(expected.tick == 480);
  CHECK(afterFourSeconds([] { return Duration{1s} / 30; }) == expected);
  CHECK(afterFourSeconds([] { return Duration{1s} / 144; }) == expected);
  Dice dice{1};
  CHECK(afterFourSeconds([&] { return Duration{dice.between(0, 90'000'000)}; }) == expected);
}

TEST_CASE("the clock keeps the part of a tick that is left over", "[clock]") {
  Clock clock;
  CHECK(clock.advance(12500us) == 1);
  CHECK(clock.fraction() == Approx(0.5));
  CHECK(clock.advance(12500us) == 2);
  CHECK(clock.fraction() == 0);
}

TEST_CASE("a long stall is skipped, and not caught up with", "[clock]") {
  CHECK(Clock{}.advance(1h) == 15);
  CHECK(Clock{}.advance(-1s) == 0);
}

TEST_CASE("half speed takes half as many ticks, and there is no slower one", "[clock]") {
  Clock clock;
  clock.setSpeed(GENERATE(50, 0));
  CHECK(clock.advance(100ms) == 6);
}

TEST_CASE("frames come 60 times a second with no display to follow", "[pacer]") {
  const Duration work = GENERATE(100us, 5000us, 7000us);
  CHECK(frameRate(0, [&](Duration now) { return now + work; }) == Approx(60).margin(1));
}

TEST_CASE("no blank is missed from 50 to 360 Hz, however long a frame takes within one",
          "[pacer]") {
  const int rate = GENERATE(50, 60, 75, 144, 165, 240, 360);
  const Duration period = Duration{1s} / rate;
  const Duration work = period * GENERATE(5, 60, 72, 95) / 100;
  const auto atNextBlank = [&](Duration now) { return ((now + work) / period + 1) * period; };
  CHECK(frameRate(rate, atNextBlank) == Approx(rate).margin(1));
}

TEST_CASE("a driver that ignores vsync gets the display's pace all the same", "[pacer]") {
  const int rate = GENERATE(60, 144, 360);
  CHECK(frameRate(rate, [](Duration now) { return now + 1ms; }) == Approx(rate).epsilon(0.02));
}

TEST_CASE("the pace changes at once on another monitor", "[pacer]") {
  Pacer pacer;
  pacer.follow(60);
  const Pacer::Time due = pacer.next(pacer.next(Pacer::Time{1h}));
  pacer.follow(240);
  CHECK(pacer.next(due) - due < Duration{1s} / 240);
}
