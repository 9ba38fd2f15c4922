#include "audio/notation.hpp"
#include "audio/sound_text.hpp"
#include "support/catch.hpp"

using namespace pcat::audio;

namespace {

Score tuneFrom(const std::string& chords, const std::string& line) {
  const std::string text = "instrument a: lowest=C3\r\ntune t: step=.5 bar=4 swing=.2 ; lazy\r\n"
                           "chords c: " +
                           chords + "\nline l: " + line + "\nplay c: a=l\n";
  return parseSounds({{"t.sound", text}}).tunes.at("t");
}

std::vector<float> pitchesOf(const Score& score) {
  std::vector<float> pitches;
  for (const Note& note : score.notes)
    pitches.push_back(note.pitch);
  return pitches;
}

} // namespace

TEST_CASE("note names become pitches", "[audio]") {
  CHECK(parsePitch("C4") == 60);
  CHECK(parsePitch("A4") == 69);
  CHECK(parsePitch("F#5") == 78);
  CHECK(parsePitch("Bb2") == 46);
}

TEST_CASE("a dash holds a note, a dot rests, and swing delays every second step", "[audio]") {
  const Score score = tuneFrom("C", "C4 - . E4?");
  REQUIRE(pitchesOf(score) == std::vector<float>{60, 64});
  CHECK(score.notes[0].length == Approx(1));
  CHECK(score.notes[1].start == Approx(1.6));
  CHECK(score.notes[1].force == 0.5F);
  CHECK(score.length == Approx(2));
}

TEST_CASE("a line of degrees repeats, and follows the chords", "[audio]") {
  CHECK(pitchesOf(tuneFrom("C Am,G7", "1 3 5 7")) ==
        std::vector<float>{48, 52, 55, 60, 57, 60, 62, 65});
  CHECK(pitchesOf(tuneFrom("Am", "* . . .")) == std::vector<float>{57, 48, 52});
}

TEST_CASE("a mistake in a sound file is told with its line", "[audio]") {
  CHECK_THROWS_WITH(tuneFrom("C", "C4 - . | E4"), "t.sound:4: a bar has 4 steps");
  CHECK_THROWS_WITH(tuneFrom("Cx", "C4 - . ."), "t.sound:3: \"Cx\" is no chord");
  CHECK_THROWS_WITH(tuneFrom("C", "H4 - . ."), ContainsSubstring("\"H4\" is no note"));
  CHECK_THROWS_WITH(parseSounds({{"f", "instrument a: gain=2"}}), ContainsSubstring("f:1: \"2\""));
  CHECK_THROWS_WITH(parseSounds({{"f", "effect e b 1: C4"}}), "f:1: \"b\" is not defined above");
}
