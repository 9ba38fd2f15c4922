#pragma once

#include "audio/audio.hpp"
#include "audio/score.hpp"

namespace pcat::audio {

/// Reads the files of assets/sounds, in the format of docs/sound.md. An instrument must come before
/// its first use. Throws `std::runtime_error`, with the file, the line and the cause.
SoundBank parseSounds(const std::vector<SoundFile>& files);

} // namespace pcat::audio
