#pragma once

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/Config.hpp>

#include <string_view>

// All that differs between the audio of SFML 2 and SFML 3.

namespace pcat::audio {

class StereoStream : public sf::SoundStream {
public:
#if SFML_VERSION_MAJOR >= 3
  /// The device asks for samples as it needs them, so few need be made ahead.
  static constexpr int kChunkFrames = 256;
  static constexpr std::string_view kNoDevice[] = {"No audio playback devices", "Failed to"};

  explicit StereoStream(unsigned rate) {
    initialize(2, rate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
  }
#else
  /// Three chunks are queued and topped up every 10 ms, while OpenAL takes up to 1024 frames at a
  /// time. Any smaller, and the queue could run dry.
  static constexpr int kChunkFrames = 768;
  static constexpr std::string_view kNoDevice[] = {"Failed to open", "Failed to create"};

  explicit StereoStream(unsigned rate) { initialize(2, rate); }
#endif

  /// SFML tells of a missing device only in what it prints while the first sound is made.
  static bool saysNoDevice(std::string_view printed) {
    for (const std::string_view words : kNoDevice)
      if (printed.find(words) != std::string_view::npos)
        return true;
    return false;
  }
};

} // namespace pcat::audio
