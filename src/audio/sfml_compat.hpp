#pragma once

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/Config.hpp>

#include <array>
#include <string_view>

// All that differs between the audio of SFML 2 and SFML 3.

#if SFML_VERSION_MAJOR < 3
#include "audio/openal_stream.hpp"
#else
#include <cstdint>
#include <functional>
#include <span>
#endif

namespace pcat::audio {

#if SFML_VERSION_MAJOR >= 3

constexpr std::array<std::string_view, 2> kNoDevice{"No audio playback devices", "Failed to"};

/// SFML 3 asks its device for 30 ms of buffers, which is little enough.
struct ShortBuffers {};

/// The device asks for samples as it needs them, so few need be made ahead.
class StereoStream : public sf::SoundStream {
public:
  using Fill = std::function<void(std::span<std::int16_t>)>;

  StereoStream(unsigned rate, Fill fill) : fill_(std::move(fill)) {
    initialize(2, rate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
  }

  ~StereoStream() override { SoundStream::stop(); } // SFML's thread must not outlive `fill_`.

  void start() { play(); }

private:
  static constexpr std::size_t kChunkFrames = 256;

  bool onGetData(Chunk& chunk) override {
    fill_(samples_);
    chunk = {samples_.data(), samples_.size()};
    return true;
  }

  void onSeek(sf::Time) override {}

  Fill fill_;
  std::array<std::int16_t, 2 * kChunkFrames> samples_{};
};

#else

constexpr std::array<std::string_view, 2> kNoDevice{"Failed to open", "Failed to create"};

using StereoStream = OpenAlStream;

#endif

/// SFML tells of a missing device only in what it prints while the first sound is made.
inline bool saysNoDevice(std::string_view printed) {
  for (const std::string_view words : kNoDevice)
    if (printed.find(words) != std::string_view::npos)
      return true;
  return false;
}

} // namespace pcat::audio
