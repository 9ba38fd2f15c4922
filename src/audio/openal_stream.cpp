#include <SFML/Config.hpp>

#if SFML_VERSION_MAJOR < 3

#include "audio/openal_stream.hpp"

#include <al.h>
#include <alc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>
#include <vector>

namespace pcat::audio {
namespace {

constexpr int kChunkFrames = 128;
constexpr int kLeastChunks = 6;
constexpr std::chrono::milliseconds kTopUpEvery{2};

ALint ask(ALuint source, ALenum what) {
  ALint answer = 0;
  alGetSourcei(source, what, &answer);
  return answer;
}

} // namespace

ShortBuffers::ShortBuffers() {
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
  if (error || std::getenv("ALSOFT_CONF") != nullptr)
    return;
  file_ = folder / ("pcat-openal-" + std::to_string(std::random_device{}()) + ".conf");
  std::ofstream{file_} << "[general]\nperiod_size = 256\nperiods = 3\n";
#ifdef _WIN32
  _wputenv_s(L"ALSOFT_CONF", file_.c_str());
#else
  setenv("ALSOFT_CONF", file_.c_str(), 1);
#endif
}

ShortBuffers::~ShortBuffers() {
  std::error_code error;
  std::filesystem::remove(file_, error);
}

OpenAlStream::~OpenAlStream() {
  stopping_ = true;
  if (feeder_.joinable())
    feeder_.join();
}

void OpenAlStream::start() {
  feeder_ = std::thread([this] { feed(); });
}

/// The device takes a period's worth at a time, and may take two at once.
int OpenAlStream::queueFrames() const {
  ALCint periodsEachSecond = 0;
  alcGetIntegerv(alcGetContextsDevice(alcGetCurrentContext()), ALC_REFRESH, 1, &periodsEachSecond);
  const int period = periodsEachSecond > 0 ? rate_ / periodsEachSecond : 0;
  return std::max(kLeastChunks, 2 * period / kChunkFrames + 2) * kChunkFrames;
}

void OpenAlStream::feed() {
  std::array<std::int16_t, std::size_t{2} * kChunkFrames> samples{};
  const auto queue = [&](ALuint buffer) {
    fill_(samples);
    alBufferData(buffer, AL_FORMAT_STEREO16, samples.data(), sizeof samples, rate_);
    alSourceQueueBuffers(m_source, 1, &buffer);
  };
  const int count = queueFrames() / kChunkFrames;
  std::vector<ALuint> buffers(count);
  alGenBuffers(count, buffers.data());
  std::ranges::for_each(buffers, queue);
  alSourcePlay(m_source);

  while (!stopping_) {
    // A source that runs dry stops. That is asked first, so that no chunk is played twice.
    const bool ranDry = ask(m_source, AL_SOURCE_STATE) != AL_PLAYING;
    for (int played = ask(m_source, AL_BUFFERS_PROCESSED); played > 0; --played) {
      ALuint buffer = 0;
      alSourceUnqueueBuffers(m_source, 1, &buffer);
      queue(buffer);
    }
    if (ranDry)
      alSourcePlay(m_source);
    std::this_thread::sleep_for(kTopUpEvery);
  }
  alSourceStop(m_source);
  alSourcei(m_source, AL_BUFFER, 0);
  alDeleteBuffers(count, buffers.data());
}

} // namespace pcat::audio

#endif
