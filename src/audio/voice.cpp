#include "audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pcat::audio {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kCycle = 4'294'967'296.0F;
constexpr float kInaudible = 0.001F;
constexpr float kHighestFrequency = 16'000;

const Wave& sine() {
  static const Wave kSine = waveOf({1}, 1);
  return kSine;
}

std::uint32_t phaseStep(float frequency) {
  return static_cast<std::uint32_t>(frequency / kSampleRate * kCycle);
}

/// Adds a wave whose level falls by 1/e every `decay` seconds. Returns the phase after the block.
std::uint32_t addWave(Samples& samples, const Wave& wave, std::uint32_t phase, float frequency,
                      float level, float age, float decay) {
  level *= std::exp(-age / decay);
  if (level < kInaudible || frequency > kHighestFrequency)
    return phase;
  const float fade = std::exp(-1 / (decay * kSampleRate));
  const std::uint32_t step = phaseStep(frequency);
  for (float& sample : samples) {
    const std::uint64_t position = std::uint64_t{phase} * (wave.size() - 1);
    const float* near = &wave[position >> 32];
    const float between = static_cast<float>(static_cast<std::uint32_t>(position)) / kCycle;
    sample += level * (near[0] + (near[1] - near[0]) * between);
    level *= fade;
    phase += step;
  }
  return phase;
}

} // namespace

Voice::Voice(const Instrument& instrument, const Note& note, std::uint32_t seed)
    : instrument_(&instrument), note_(note), random_(seed) {}

float Voice::envelope() const {
  const Instrument& it = *instrument_;
  const float fall = it.sustain + (1 - it.sustain) * std::exp(-age_ / it.decay);
  const float release = std::exp(-std::max(0.0F, age_ - note_.length) / it.release);
  return fall * release < kInaudible ? 0 : std::min(1.0F, age_ / it.attack) * fall * release;
}

float Voice::pitchRatio() const {
  constexpr float kVibratoHertz = 5.3F;
  constexpr float kVibratoOnset = 0.4F;
  const Instrument& it = *instrument_;
  const float slide = it.slide * (1 - std::exp(-age_ / it.slideTime));
  const float arch = it.arch * std::sin(kPi * std::min(1.0F, age_ / note_.length));
  const float vibrato =
      it.vibrato * std::min(1.0F, age_ / kVibratoOnset) * std::sin(2 * kPi * kVibratoHertz * age_);
  return std::exp2((slide + arch + vibrato) / 12);
}

void Voice::addTone(Samples& samples, float frequency) {
  constexpr float kForEver = 1e9F;
  const Instrument& it = *instrument_;
  if (!it.overtones.empty())
    addWave(samples, it.overtones, phase_, frequency, it.tone, age_, it.damping);
  phase_ = addWave(samples, sine(), phase_, frequency, it.tone, age_, kForEver);
}

void Voice::addRing(Samples& samples, float frequency) {
  const Instrument& it = *instrument_;
  ringPhase_ =
      addWave(samples, sine(), ringPhase_, frequency * it.ringRatio, it.ring, age_, it.ringDecay);
}

/// White noise through a state-variable filter, which passes a band round `frequency`.
void Voice::addNoise(Samples& samples, float frequency) {
  constexpr float kHighestStable = 1;
  const float tuning = std::min(kHighestStable, 2 * kPi * frequency / kSampleRate);
  for (float& sample : samples) {
    random_ = random_ * 1'664'525 + 1'013'904'223;
    const float white = static_cast<float>(random_) * (2 / kCycle) - 1;
    lowPass_ += tuning * bandPass_;
    bandPass_ += tuning * (white - lowPass_ - bandPass_);
    sample += instrument_->noise * bandPass_;
  }
}

void Voice::addTo(Block& block) {
  const Instrument& it = *instrument_;
  const float ratio = pitchRatio();
  const float frequency = 440 * std::exp2((note_.pitch - 69) / 12) * ratio;
  Samples samples{};
  addTone(samples, frequency);
  addRing(samples, frequency);
  if (it.noise > 0)
    addNoise(samples, it.band * ratio);

  // The level glides across the block, since any step in it would click.
  age_ += kBlockSeconds;
  const float from = level_;
  level_ = envelope() * it.gain * note_.force;
  const float slope = (level_ - from) / kBlockFrames;
  const float left = std::sqrt(1 - it.pan), right = std::sqrt(1 + it.pan), reverb = it.reverb;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float sample = samples[frame] * (from + slope * static_cast<float>(frame));
    block.left[frame] += sample * left;
    block.right[frame] += sample * right;
    block.toReverb[frame] += sample * reverb;
  }
}

} // namespace pcat::audio
