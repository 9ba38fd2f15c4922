#include "audio/notation.hpp"

#include <sstream>
#include <stdexcept>

namespace pcat::audio {
namespace {

constexpr int kOctave = 12;
constexpr std::size_t kMostNotes = 20'000;

[[noreturn]] void refuse(std::string_view word, std::string_view expected) {
  throw std::invalid_argument('"' + std::string(word) + "\" is no " + std::string(expected));
}

/// Takes a letter, and its sharp or flat, from the front of `name`. Returns semitones above C.
int takeLetter(std::string_view& name) {
  constexpr std::string_view kKeyboard = "C.D.EF.G.A.B";
  if (name.empty() || name[0] < 'A' || name[0] > 'G')
    refuse(name, "note or chord");
  const int white = static_cast<int>(kKeyboard.find(name[0]));
  name.remove_prefix(1);
  const int shift =
      static_cast<int>(name.starts_with('#')) - static_cast<int>(name.starts_with('b'));
  name.remove_prefix(shift == 0 ? 0 : 1);
  return white + shift;
}

/// The first pitch from `lowest` up that has the same name as `pitch`.
int foldedAbove(int lowest, int pitch) {
  return lowest + ((pitch - lowest) % kOctave + kOctave) % kOctave;
}

/// Semitones above the root of the chord's 1, 3, 5, 7, 8, 9, 10 or 12.
int degreeOf(const Chord& chord, const std::string& degree) {
  const std::vector<int>& tones = chord.tones;
  const std::pair<std::string_view, int> degrees[] = {{"1", 0},
                                                      {"3", tones[1]},
                                                      {"5", tones[2]},
                                                      {"7", tones.size() > 3 ? tones[3] : kOctave},
                                                      {"8", kOctave},
                                                      {"9", kOctave + 2},
                                                      {"10", kOctave + tones[1]},
                                                      {"12", kOctave + tones[2]}};
  for (const auto& [name, semitones] : degrees)
    if (name == degree)
      return semitones;
  refuse(degree, "note or degree of a chord");
}

const Chord& chordAt(const Passage& passage, int step) {
  if (passage.bars.empty())
    throw std::invalid_argument("an effect has no chords, so it needs notes such as C4");
  const std::vector<Chord>& bar = passage.bars[step / passage.stepsPerBar];
  return bar[step % passage.stepsPerBar * bar.size() / passage.stepsPerBar];
}

std::vector<int> pitchesOf(const std::string& word, const Passage& passage, int step, int lowest) {
  std::vector<int> pitches;
  for (const std::string& name : split(word, '+')) {
    if (name == "x") {
      pitches.push_back(lowest);
    } else if (name == "*") {
      // Held within one octave, each chord leads smoothly to the next.
      const Chord& chord = chordAt(passage, step);
      for (const int tone : chord.tones)
        pitches.push_back(foldedAbove(lowest, chord.root + tone));
    } else if (name[0] >= '1' && name[0] <= '9') {
      const Chord& chord = chordAt(passage, step);
      pitches.push_back(foldedAbove(lowest, chord.root) + degreeOf(chord, name));
    } else {
      pitches.push_back(parsePitch(name));
    }
  }
  return pitches;
}

} // namespace

int parsePitch(std::string_view name) {
  std::string_view octave = name;
  const int letter = takeLetter(octave);
  if (octave.size() != 1 || octave[0] < '0' || octave[0] > '7')
    refuse(name, "note from C0 to B7");
  return letter + kOctave * (octave[0] - '0' + 1);
}

Chord parseChord(std::string_view symbol) {
  static const std::map<std::string_view, std::vector<int>> kQualities = {
      {"", {0, 4, 7}},         {"m", {0, 3, 7}},       {"sus4", {0, 5, 7}},  {"dim", {0, 3, 6}},
      {"6", {0, 4, 7, 9}},     {"m6", {0, 3, 7, 9}},   {"7", {0, 4, 7, 10}}, {"m7", {0, 3, 7, 10}},
      {"maj7", {0, 4, 7, 11}}, {"m7b5", {0, 3, 6, 10}}};
  std::string_view quality = symbol;
  const int root = takeLetter(quality);
  if (!kQualities.contains(quality))
    refuse(symbol, "chord");
  return {root, kQualities.at(quality)};
}

void addLine(Score& score, const Passage& passage, const Words& line, const SoundBank& bank,
             int instrument) {
  const auto wordAt = [&](int step) -> const std::string& { return line[step % line.size()]; };
  for (int step = 0; step < passage.steps; ++step) {
    std::string word = wordAt(step);
    if (word == "." || word == "-")
      continue;
    const bool soft = word.ends_with('?');
    word.resize(word.size() - (soft ? 1 : 0));

    int end = step + 1;
    while (end < passage.steps && wordAt(end) == "-")
      ++end;
    const double start = passage.timeOf(step);
    const auto length = static_cast<float>(passage.timeOf(end) - start);
    // Leaning on the beat keeps a line from sounding like a machine.
    const float force = soft ? 0.5F : step % 2 == 1 && !passage.bars.empty() ? 0.85F : 1;
    for (const int pitch : pitchesOf(word, passage, step, bank.instruments[instrument].lowest))
      score.notes.push_back({start, length, static_cast<float>(pitch), force, instrument});
    if (score.notes.size() > kMostNotes)
      throw std::invalid_argument("more than 20,000 notes");
  }
}

Words split(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);)
    parts.push_back(part);
  return parts;
}

} // namespace pcat::audio
