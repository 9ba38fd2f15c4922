#pragma once

#include "audio/voice.hpp"

namespace pcat::audio {

/// A soft room: four delay lines that feed one another.
class Reverb {
public:
  Reverb();

  /// Adds the echoes of `block.toReverb`, and of earlier blocks, to the left and right.
  void addTo(Block& block);

private:
  struct Delay {
    std::vector<float> samples;
    std::size_t at = 0;
    float muffled = 0;

    float read();
    void write(float sample);
  };

  std::array<Delay, 4> delays_;
};

} // namespace pcat::audio
