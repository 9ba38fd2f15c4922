#include "audio/score.hpp"

#include <cmath>
#include <numbers>

namespace pcat::audio {

Wave waveOf(const std::vector<float>& levels, int first) {
  constexpr int kSamples = 512;
  Wave wave(kSamples + 1);
  for (int sample = 0; sample <= kSamples; ++sample) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(sample) / kSamples;
    int harmonic = first;
    for (const float level : levels)
      wave[sample] += level * std::sin(angle * static_cast<float>(harmonic++));
  }
  return wave;
}

} // namespace pcat::audio
