#pragma once

// Prompt sound on SFML 2, which plays through OpenAL. A sound waits in two queues, ours and the
// device's, and each is kept to 768 frames: 35 ms in all.

#include <SFML/Audio/Sound.hpp>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <thread>

namespace pcat::audio {

/// A device that is first opened while this lives gets short buffers; OpenAL's own hold 70 ms.
/// OpenAL takes that only from a file, which ALSOFT_CONF names. One that the player names stays.
class ShortBuffers {
public:
  ShortBuffers();
  ShortBuffers(const ShortBuffers&) = delete;
  ShortBuffers& operator=(const ShortBuffers&) = delete;
  ~ShortBuffers();

private:
  std::filesystem::path file_;
};

/// `sf::SoundStream` tops its queue up only every 10 ms, so it needs a long one. This has SFML
/// open the device and make the source, and feeds that itself.
class OpenAlStream : private sf::Sound {
public:
  /// Makes the next samples, left and right in turn. It is called on another thread.
  using Fill = std::function<void(std::span<std::int16_t>)>;

  OpenAlStream(unsigned rate, Fill fill) : rate_(static_cast<int>(rate)), fill_(std::move(fill)) {}
  ~OpenAlStream() override;

  void start();

  /// How many frames are made ahead of the device.
  int queueFrames() const;

private:
  void feed();

  int rate_;
  Fill fill_;
  std::atomic<bool> stopping_ = false;
  std::thread feeder_;
};

} // namespace pcat::audio
