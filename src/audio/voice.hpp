#pragma once

#include "audio/score.hpp"

#include <array>

namespace pcat::audio {

/// Sound is made in blocks this short. Pitch and envelopes change from block to block.
constexpr int kBlockFrames = 64;
constexpr float kBlockSeconds = static_cast<float>(kBlockFrames) / kSampleRate;

using Samples = std::array<float, kBlockFrames>;

struct Block {
  Samples left{};
  Samples right{};
  Samples toReverb{};
};

/// One note while it sounds.
class Voice {
public:
  /// The instrument must outlive it. `seed` makes its noise differ from that of other notes.
  Voice(const Instrument& instrument, const Note& note, std::uint32_t seed);

  /// Adds the next block of the note.
  void addTo(Block& block);

  bool finished() const { return age_ > instrument_->attack && level_ == 0; }

private:
  float envelope() const;
  float pitchRatio() const;
  void addTone(Samples& samples, float frequency);
  void addRing(Samples& samples, float frequency);
  void addNoise(Samples& samples, float frequency);

  const Instrument* instrument_;
  Note note_;
  float age_ = 0;                           ///< In seconds.
  float level_ = 0;                         ///< At the end of the last block.
  std::uint32_t phase_ = 0, ringPhase_ = 0; ///< A whole cycle is 2³².
  std::uint32_t random_;
  float lowPass_ = 0, bandPass_ = 0;
};

} // namespace pcat::audio
