#include "listening.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::audio;

namespace {

/// A pure A at half of full scale, with the hardest attack and release that a file may ask for.
const SoundBank kTone = parseSounds({{"tone", R"(
  instrument pure: gain=.5 sustain=1 attack=.002 release=.005 reverb=0
  effect beep pure 1: A4 -
  tune garden: step=.5 bar=2
  chords one: A
  line a: A4 .
  play one: pure=a
  tune pond: step=.5 bar=2
  chords one: A
  line a: A5 -
  play one: pure=a
)"}});

/// The steepest that a sine wave of half of full scale gets, with a quarter to spare for a fade.
constexpr double steepest(double hertz) { return 1.25 * 0.5 * 6.2832 * hertz / kSampleRate; }

std::vector<Effect> everyEffect() {
  std::vector<Effect> effects;
  for (int kind = 0; kind <= static_cast<int>(EventKind::win); ++kind)
    for (const Fixed value : {Fixed{0}, Fixed{1}, Fixed{2}, Fixed{6}, kSpeedLimit})
      effects.push_back(effectOf({static_cast<EventKind>(kind), {}, value}));
  for (int cue = 0; cue <= static_cast<int>(Cue::medal); ++cue)
    effects.push_back(effectOf(static_cast<Cue>(cue)));
  return effects;
}

} // namespace

TEST_CASE("a note sounds at its pitch and level, and then there is silence", "[audio]") {
  Listener listener(kTone);
  CHECK(listener.hear(0.1).peak == 0);
  listener.mixer.play({"beep"});
  const Heard note = listener.hear(2);
  CHECK(note.hertz == Approx(440).margin(1));
  CHECK(note.peak == Approx(0.5).margin(0.005));
  CHECK(note.biggestJump < steepest(440));
  CHECK(listener.hear(0.1).biggestJump < steepest(440));
  CHECK(listener.hear(0.1).peak == 0);
}

TEST_CASE("music and effects have separate volumes", "[audio]") {
  Listener listener(kTone);
  listener.mixer.set({.musicVolume = 0, .effectsVolume = 50, .tune = Tune::pond});
  CHECK(listener.hear(0.5).peak == 0);
  listener.mixer.play({"beep"});
  CHECK(listener.hear(0.5).peak == Approx(0.125).margin(0.002));
  listener.mixer.set({.musicVolume = 50, .effectsVolume = 0, .tune = Tune::pond});
  listener.hear(0.3);
  const Heard music = listener.hear(0.5);
  CHECK(music.peak == Approx(0.125).margin(0.002));
  CHECK(music.hertz == Approx(880).margin(4));
}

TEST_CASE("a tune repeats on time", "[audio]") {
  Listener listener(kTone);
  listener.mixer.set({.tune = Tune::garden});
  listener.hear(20.6);
  CHECK(listener.hear(0.39).peak == 0);
  CHECK(listener.hear(0.02).peak > 0.4);
}

TEST_CASE("no change of tune, volume or pause clicks", "[audio]") {
  Listener listener(kTone);
  const Mixer::Controls changes[] = {
      {.tune = Tune::garden}, {.musicVolume = 10, .tune = Tune::garden},
      {.tune = Tune::garden}, {.tune = Tune::garden, .musicHeld = true},
      {.tune = Tune::pond},   {.tune = Tune::garden},
      {.tune = Tune::attic},  {.tune = Tune::none}};
  for (const double seconds : {0.013, 0.37, 1.21})
    for (const Mixer::Controls& change : changes) {
      listener.mixer.set(change);
      CHECK(listener.hear(seconds).biggestJump < steepest(880));
    }
  CHECK(listener.hear(0.1).peak == 0);
}

TEST_CASE("an effect asked for twice at once is no louder", "[audio]") {
  Listener listener(kTone);
  listener.mixer.play({"beep"});
  listener.mixer.play({"beep"});
  CHECK(listener.hear(0.5).peak == Approx(0.5).margin(0.005));
}

TEST_CASE("every event and cue has an effect, and every effect is used", "[audio]") {
  auto unused = gameSounds().effects;
  for (const Effect& effect : everyEffect()) {
    INFO(effect.name);
    CHECK(gameSounds().effects.contains(effect.name));
    unused.erase(std::string(effect.name));
  }
  CHECK(unused.empty());
}

TEST_CASE("each effect can be heard, leaves headroom and dies away", "[audio]") {
  for (const auto& [name, score] : gameSounds().effects) {
    INFO(name);
    Listener listener;
    listener.hear(0.03);
    listener.mixer.play({name});
    const Heard heard = listener.hear(score.notes.back().start + 2);
    CHECK(heard.peak > 0.05);
    CHECK(heard.peak < 0.7);
    CHECK(listener.hear(0.1).peak < 0.002);
  }
}

TEST_CASE("everything at once does not clip", "[audio]") {
  Listener listener;
  listener.mixer.set({.tune = Tune::chimneys});
  for (int burst = 0; burst < 20; ++burst) {
    for (const Effect& effect : everyEffect())
      listener.mixer.play(effect);
    CHECK(listener.hear(0.1).peak <= 0.9);
  }
}

TEST_CASE("each tune is over a minute long, and plays at an even level", "[audio]") {
  const Tune tune =
      GENERATE(Tune::garden, Tune::rooftops, Tune::pond, Tune::chimneys, Tune::attic, Tune::title);
  INFO(nameOf(tune));
  const double length = gameSounds().tunes.at(std::string(nameOf(tune))).length;
  CHECK(length > 60);

  Listener listener;
  listener.mixer.set({.tune = tune});
  for (int eighth = 0; eighth < 8; ++eighth) {
    const Heard heard = listener.hear(length / 8);
    CHECK(heard.peak < 0.85); // The limiter has nothing to do.
    CHECK(heard.loudness > 0.05);
    CHECK(heard.loudness < 0.2);
  }
}
