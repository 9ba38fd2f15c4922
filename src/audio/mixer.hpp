#pragma once

#include "audio/effects.hpp"
#include "audio/reverb.hpp"

#include <span>

namespace pcat::audio {

/// Plays scores, and makes their samples as they are needed. It knows no device and no threads.
class Mixer {
public:
  /// Every change of these is faded in.
  struct Controls {
    int musicVolume = 100; ///< Percent.
    int effectsVolume = 100;
    Tune tune = Tune::none;
    bool musicHeld = false;
  };

  /// The bank must outlive it.
  explicit Mixer(const SoundBank& bank);

  void set(const Controls& controls) { controls_ = controls; }

  /// An effect that began a moment ago is not doubled, for that would only be louder.
  void play(const Effect& effect);

  /// Fills `samples` with left and right in turn. Its size is a multiple of `2 * kBlockFrames`.
  void render(std::span<std::int16_t> samples);

private:
  /// A score on its way.
  struct Cursor {
    const Score* score = nullptr;
    Effect how;
    double time = 0;
    std::size_t next = 0;
  };

  /// Voices that share a volume.
  struct Bus {
    std::vector<Voice> voices;
    float gain = 0;

    void addTo(Block& mix, float wantedGain, float fadeSeconds);
  };

  void advance(Cursor& cursor, Bus& bus);
  void addMusic(Block& mix);
  void addEffects(Block& mix);

  const SoundBank* bank_;
  Controls controls_;
  Tune tune_ = Tune::none;
  Cursor tuneCursor_;
  std::vector<Cursor> effectCursors_;
  Bus music_, effects_;
  Reverb reverb_;
  float limiterGain_ = 1;
  std::uint32_t notesPlayed_ = 0;
};

} // namespace pcat::audio
