#pragma once

#include "audio/audio.hpp"

// Which sound of assets/sounds goes with what.

namespace pcat::audio {

struct Effect {
  std::string_view name;
  float transpose = 0; ///< In semitones.
  float force = 1;
};

Effect effectOf(const Event& event);
Effect effectOf(Cue cue);

} // namespace pcat::audio
