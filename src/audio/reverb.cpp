#include "audio/reverb.hpp"

namespace pcat::audio {

// The lengths are primes, so that the echoes never line up.
Reverb::Reverb()
    : delays_{{{std::vector<float>(1777)},
               {std::vector<float>(2357)},
               {std::vector<float>(3011)},
               {std::vector<float>(3863)}}} {}

float Reverb::Delay::read() {
  constexpr float kBrightness = 0.45F;
  return muffled += kBrightness * (samples[at] - muffled);
}

void Reverb::Delay::write(float sample) {
  samples[at] = sample;
  at = at + 1 == samples.size() ? 0 : at + 1;
}

void Reverb::addTo(Block& block) {
  constexpr float kFeedback = 0.39F; // At a half, the echoes would never die.
  constexpr float kFloor = 1e-12F;   // Keeps them from fading into denormals, which are slow.
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float a = delays_[0].read(), b = delays_[1].read();
    const float c = delays_[2].read(), d = delays_[3].read();
    const float in = block.toReverb[frame] + kFloor;
    delays_[0].write(kFeedback * (a + b + c + d) + in);
    delays_[1].write(kFeedback * (a - b + c - d) - in);
    delays_[2].write(kFeedback * (a + b - c - d) + in);
    delays_[3].write(kFeedback * (a - b - c + d) + in);
    block.left[frame] += (a + d) / 2;
    block.right[frame] += (b + c) / 2;
  }
}

} // namespace pcat::audio
