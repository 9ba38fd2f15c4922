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

/// Each name once. A value past the end of its enum has no name, so this needs no list of them.
std::vector<Effect> everyEffect() {
  std::map<std::string_view, Effect> byName;
  for (int number = 0; number < 128; ++number) {
    const Effect cue = effectOf(static_cast<Cue>(number));
    byName[cue.name] = cue;
    for (Fixed value = 0; value < 128; ++value) {
      const Effect effect = effectOf({static_cast<EventKind>(number), {}, value});
      byName[effect.name] = {effect.name, effect.transpose};
    }
  }
  byName.erase("");
  std::vector<Effect> effects;
  effects.reserve(byName.size());
  for (const auto& [name, effect] : byName)
    effects.push_back(effect);
  return effects;
}

std::vector<Tune> everyTune() {
  std::vector<Tune> tunes{Tune::title};
  for (const Theme theme : kThemes)
    tunes.push_back(tuneOf(theme));
  for (std::size_t boss = 0; boss < kBossWords.size(); ++boss)
    tunes.push_back(tuneOf(static_cast<BossKind>(boss)));
  return tunes;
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
  listener.mixer.set({.musicVolume = 0, .effectsVolume = 50, .tune = tuneOf(Theme::pond)});
  CHECK(listener.hear(0.5).peak == 0);
  listener.mixer.play({"beep"});
  CHECK(listener.hear(0.5).peak == Approx(0.125).margin(0.002));
  listener.mixer.set({.musicVolume = 50, .effectsVolume = 0, .tune = tuneOf(Theme::pond)});
  listener.hear(0.3);
  const Heard music = listener.hear(0.5);
  CHECK(music.peak == Approx(0.125).margin(0.002));
  CHECK(music.hertz == Approx(880).margin(4));
}

TEST_CASE("a tune repeats on time", "[audio]") {
  Listener listener(kTone);
  listener.mixer.set({.tune = tuneOf(Theme::garden)});
  listener.hear(20.6);
  CHECK(listener.hear(0.39).peak == 0);
  CHECK(listener.hear(0.02).peak > 0.4);
}

TEST_CASE("no change of tune, volume or pause clicks", "[audio]") {
  Listener listener(kTone);
  const Mixer::Controls changes[] = {
      {.tune = tuneOf(Theme::garden)}, {.musicVolume = 10, .tune = tuneOf(Theme::garden)},
      {.tune = tuneOf(Theme::garden)}, {.tune = tuneOf(Theme::garden), .musicHeld = true},
      {.tune = tuneOf(Theme::pond)},   {.tune = tuneOf(Theme::garden)},
      {.tune = tuneOf(Theme::attic)},  {.tune = Tune::none}};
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
    INFO("add the effect '" << effect.name << "' to assets/sounds/effects.sound");
    CHECK(gameSounds().effects.contains(effect.name));
    unused.erase(std::string(effect.name));
  }
  CHECK(unused.empty());
}

TEST_CASE("a timed door's last ticks rise in pitch", "[audio]") {
  const auto pitch = [](int halfSecondsLeft) {
    return effectOf({EventKind::doorTick, {}, halfSecondsLeft * kTicksPerSecond / 2}).transpose;
  };
  CHECK(pitch(5) != pitch(4));
  for (const int left : {4, 3, 2})
    CHECK(pitch(left - 1) > pitch(left));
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
  listener.mixer.set({.tune = tuneOf(Theme::chimneys)});
  for (int burst = 0; burst < 20; ++burst) {
    for (const Effect& effect : everyEffect())
      listener.mixer.play(effect);
    CHECK(listener.hear(0.1).peak <= 0.9);
  }
}

TEST_CASE("each tune is over a minute long, and plays at an even level", "[audio]") {
  const Tune tune = GENERATE(from_range(everyTune()));
  INFO("the tune '" << tune.name << "' of assets/sounds/tunes");
  REQUIRE(gameSounds().tunes.contains(tune.name));
  const double length = gameSounds().tunes.find(tune.name)->second.length;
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
