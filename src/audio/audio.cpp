#include "audio/audio.hpp"

#include "audio/capture_stderr.hpp"
#include "audio/mixer.hpp"
#include "audio/sfml_compat.hpp"
#include "audio/sound_text.hpp"

#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

namespace pcat::audio {

/// What the game has asked for, on its way to the thread that makes the samples.
class Requests {
public:
  template <typename Change>
  void change(Change apply) {
    const std::lock_guard lock(mutex_);
    apply(controls_);
  }

  void add(const Effect& effect) {
    const std::lock_guard lock(mutex_);
    if (effects_.size() < kMostWaiting)
      effects_.push_back(effect);
  }

  void dropEffects() {
    const std::lock_guard lock(mutex_);
    effects_.clear();
  }

  void handTo(Mixer& mixer) {
    const std::lock_guard lock(mutex_);
    mixer.set(controls_);
    for (const Effect& effect : effects_)
      mixer.play(effect);
    effects_.clear();
  }

private:
  /// With no audio device nothing takes them away, so later ones are left out.
  static constexpr std::size_t kMostWaiting = 32;

  std::mutex mutex_;
  Mixer::Controls controls_;
  std::vector<Effect> effects_;
};

class Audio::Output {
public:
  explicit Output(std::vector<SoundFile> files)
      : opener_([this, sounds = std::move(files)] { open(sounds); }) {}

  ~Output() { opener_.join(); }

  Requests requests;

private:
  void open(const std::vector<SoundFile>& files) {
    try {
      bank_ = parseSounds(files);
    } catch (const std::runtime_error& error) {
      std::fprintf(stderr, "pcat: playing without sound: %s\n", error.what());
      return;
    }
    mixer_ = std::make_unique<Mixer>(bank_);
    const auto fill = [this](std::span<std::int16_t> samples) {
      requests.handTo(*mixer_);
      mixer_->render(samples);
    };
    const std::string printed =
        captureStderr([&] { stream_ = std::make_unique<StereoStream>(kSampleRate, fill); });
    shortBuffers_.reset();
    if (saysNoDevice(printed)) {
      captureStderr([this] { stream_.reset(); });
      std::fputs("pcat: playing without sound: there is no audio device\n", stderr);
      return;
    }
    requests.dropEffects(); // Their moment has passed.
    stream_->start();
  }

  SoundBank bank_;
  std::unique_ptr<ShortBuffers> shortBuffers_ = std::make_unique<ShortBuffers>();
  std::unique_ptr<Mixer> mixer_;
  std::unique_ptr<StereoStream> stream_;
  std::thread opener_;
};

Audio::Audio(std::vector<SoundFile> files) {
  if (!files.empty())
    output_ = std::make_unique<Output>(std::move(files));
}

Audio::~Audio() = default;

void Audio::setVolumes(int music, int effects) {
  if (output_)
    output_->requests.change([&](Mixer::Controls& controls) {
      controls.musicVolume = music;
      controls.effectsVolume = effects;
    });
}

void Audio::play(const Events& events) {
  if (output_)
    for (const Event& event : events)
      output_->requests.add(effectOf(event));
}

void Audio::play(Cue cue) {
  if (output_)
    output_->requests.add(effectOf(cue));
}

void Audio::play(Tune tune) {
  if (output_)
    output_->requests.change([&](Mixer::Controls& controls) { controls.tune = tune; });
}

void Audio::holdMusic(bool held) {
  if (output_)
    output_->requests.change([&](Mixer::Controls& controls) { controls.musicHeld = held; });
}

} // namespace pcat::audio
