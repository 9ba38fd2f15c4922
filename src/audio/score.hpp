#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pcat::audio {

constexpr int kSampleRate = 44'100;

/// One cycle of a wave, with its first sample again at the end.
using Wave = std::vector<float>;

/// The wave in which harmonic `first + i` has the level `levels[i]`.
Wave waveOf(const std::vector<float>& levels, int first);

/// How notes sound. docs/sound.md explains each number. Times are in seconds, and changes of pitch
/// in semitones.
struct Instrument {
  float gain = 0.2F, pan = 0, reverb = 0.15F;
  float attack = 0.004F, decay = 0.3F, sustain = 0, release = 0.03F;

  float tone = 1;
  Wave overtones; ///< Empty for a pure tone.
  float damping = 100;
  float ring = 0, ringRatio = 4, ringDecay = 0.1F;
  float noise = 0, band = 2000;

  float slide = 0, slideTime = 0.05F, arch = 0, vibrato = 0;
  int lowest = 48; ///< The pitch from which its chords are built.
};

struct Note {
  double start = 0; ///< In seconds.
  float length = 0; ///< Until it is let go.
  float pitch = 0;  ///< In semitones: middle C is 60.
  float force = 1;
  int instrument = 0;
};

/// An effect or a tune.
struct Score {
  std::vector<Note> notes; ///< By start.
  double length = 0;       ///< Where a tune begins again.
};

struct SoundBank {
  std::vector<Instrument> instruments;
  std::map<std::string, Score, std::less<>> effects;
  std::map<std::string, Score, std::less<>> tunes;
};

} // namespace pcat::audio
