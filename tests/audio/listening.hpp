#pragma once

#include "assets/assets.hpp"
#include "audio/mixer.hpp"
#include "audio/sound_text.hpp"

#include <cmath>

namespace pcat::audio {

inline const SoundBank& gameSounds() {
  static const SoundBank kBank = [] {
    std::vector<SoundFile> files;
    for (const Asset& asset : assets())
      if (asset.path.starts_with("sounds/"))
        files.push_back({asset.path, asset.bytes});
    return parseSounds(files);
  }();
  return kBank;
}

/// What a stretch of a mixer's output was like, on a scale where 1 clips.
struct Heard {
  double peak = 0;
  double loudness = 0;    ///< The root of the mean square.
  double biggestJump = 0; ///< From one sample of a side to its next. A click is a big one.
  double hertz = 0;       ///< How often the left side rose through zero.
};

class Listener {
public:
  explicit Listener(const SoundBank& bank = gameSounds()) : mixer(bank) {}

  Heard hear(double seconds) {
    std::vector<std::int16_t> buffer(std::lround(seconds / kBlockSeconds) * kBlockFrames * 2);
    mixer.render(buffer);
    int peak = 0, jump = 0, rises = 0, side = 0;
    double squares = 0;
    for (const std::int16_t *at = buffer.data(), *end = at + buffer.size(); at != end; ++at) {
      const int sample = *at, change = std::abs(sample - last_[side]);
      peak = std::abs(sample) > peak ? std::abs(sample) : peak;
      jump = change > jump ? change : jump;
      rises += side == 0 && last_[0] < 0 && sample >= 0 ? 1 : 0;
      squares += sample * sample;
      last_[side] = sample;
      side = 1 - side;
    }
    constexpr double kFull = 32'767;
    return {peak / kFull, std::sqrt(squares / static_cast<double>(buffer.size())) / kFull,
            jump / kFull, rises / seconds};
  }

  Mixer mixer;

private:
  int last_[2] = {};
};

} // namespace pcat::audio
