#include "audio/mixer.hpp"

#include <cmath>

namespace pcat::audio {
namespace {

constexpr std::size_t kMostVoices = 48; ///< On each bus.
constexpr double kShortestRepeat = 0.04;

/// Squared, so that a slider sounds even along its length.
float gainOf(int percent) {
  const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
  return share * share;
}

const Score* find(const std::map<std::string, Score, std::less<>>& scores, std::string_view name) {
  const auto found = scores.find(name);
  return found == scores.end() ? nullptr : &found->second;
}

} // namespace

Mixer::Mixer(const SoundBank& bank) : bank_(&bank) {
  music_.voices.reserve(kMostVoices);
  effects_.voices.reserve(kMostVoices);
}

void Mixer::play(const Effect& effect) {
  const Score* score = find(bank_->effects, effect.name);
  const auto justBegun = [&](const Cursor& cursor) {
    return cursor.score == score && cursor.time < kShortestRepeat;
  };
  if (score && std::none_of(effectCursors_.begin(), effectCursors_.end(), justBegun))
    effectCursors_.push_back({score, effect});
}

void Mixer::Bus::addTo(Block& mix, float wantedGain, float fadeSeconds) {
  const float from = gain;
  const float step = kBlockSeconds / fadeSeconds;
  gain = std::clamp(wantedGain, gain - step, gain + step);
  if (voices.empty())
    return;

  Block block;
  for (Voice& voice : voices)
    voice.addTo(block);
  std::erase_if(voices, [](const Voice& voice) { return voice.finished(); });
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float level = from + (gain - from) * static_cast<float>(frame) / kBlockFrames;
    mix.left[frame] += level * block.left[frame];
    mix.right[frame] += level * block.right[frame];
    mix.toReverb[frame] += level * block.toReverb[frame];
  }
}

/// Moves on by a block, and starts the notes that fall due.
void Mixer::advance(Cursor& cursor, Bus& bus) {
  const std::vector<Note>& notes = cursor.score->notes;
  cursor.time += kBlockSeconds;
  for (; cursor.next < notes.size() && notes[cursor.next].start < cursor.time; ++cursor.next) {
    Note note = notes[cursor.next];
    note.pitch += cursor.how.transpose;
    note.force *= cursor.how.force;
    if (bus.voices.size() < kMostVoices) // Cutting an older note short would click.
      bus.voices.emplace_back(bank_->instruments[note.instrument], note, ++notesPlayed_);
  }
}

void Mixer::addMusic(Block& mix) {
  if (tune_ != controls_.tune && music_.gain == 0) {
    tune_ = controls_.tune;
    tuneCursor_ = {find(bank_->tunes, tune_.name)};
    music_.voices.clear();
  }
  const bool heard = tune_ == controls_.tune && tuneCursor_.score && !controls_.musicHeld;
  const float wanted = heard ? gainOf(controls_.musicVolume) : 0;
  if (wanted == 0 && music_.gain == 0)
    return;

  advance(tuneCursor_, music_);
  if (tuneCursor_.time >= tuneCursor_.score->length)
    tuneCursor_ = {.score = tuneCursor_.score,
                   .time = tuneCursor_.time - tuneCursor_.score->length};
  music_.addTo(mix, wanted, 0.6F);
}

void Mixer::addEffects(Block& mix) {
  for (Cursor& cursor : effectCursors_)
    advance(cursor, effects_);
  std::erase_if(effectCursors_, [](const Cursor& cursor) {
    return cursor.next == cursor.score->notes.size() && cursor.time >= kShortestRepeat;
  });
  effects_.addTo(mix, gainOf(controls_.effectsVolume), 0.02F);
}

void Mixer::render(std::span<std::int16_t> samples) {
  constexpr float kCeiling = 0.9F;
  constexpr float kRecovery = 4.0F / kSampleRate;
  for (auto out = samples.begin(); out != samples.end();) {
    Block mix;
    addMusic(mix);
    addEffects(mix);
    reverb_.addTo(mix);
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      // When too much happens at once, all of it is turned down for a moment and nothing clips.
      const float peak = std::max(std::abs(mix.left[frame]), std::abs(mix.right[frame]));
      limiterGain_ = std::min(limiterGain_ + kRecovery, kCeiling / std::max(peak, kCeiling));
      *out++ = static_cast<std::int16_t>(mix.left[frame] * limiterGain_ * INT16_MAX);
      *out++ = static_cast<std::int16_t>(mix.right[frame] * limiterGain_ * INT16_MAX);
    }
  }
}

} // namespace pcat::audio
