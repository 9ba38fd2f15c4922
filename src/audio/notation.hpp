#pragma once

#include "audio/score.hpp"

#include <string_view>

// Notes and chords as a musician writes them. What is misspelt throws `std::invalid_argument`.

namespace pcat::audio {

using Words = std::vector<std::string>;

/// From a name such as "C4", "F#5" or "Bb2".
int parsePitch(std::string_view name);

struct Chord {
  int root = 0;           ///< Semitones above C.
  std::vector<int> tones; ///< Semitones above the root: 0, the third, the fifth, perhaps a fourth.
};

/// From a symbol such as "G", "F#m" or "Bbmaj7".
Chord parseChord(std::string_view symbol);

/// When the steps of a passage fall, and over which chords.
struct Passage {
  double start = 0; ///< In seconds.
  float step = 0;   ///< In seconds.
  float swing = 0;  ///< The share of a step by which every second one is late.
  int steps = 0;
  int stepsPerBar = 1;
  std::vector<std::vector<Chord>> bars; ///< Each split evenly between its chords. May be empty.

  double timeOf(int index) const { return start + step * (index + (index % 2 == 1 ? swing : 0.0)); }
};

/// Adds the notes of `line`, which has a word for each step and repeats to fill the passage.
void addLine(Score& score, const Passage& passage, const Words& line, const SoundBank& bank,
             int instrument);

/// The parts of `text` between one `separator` and the next.
Words split(const std::string& text, char separator);

} // namespace pcat::audio
