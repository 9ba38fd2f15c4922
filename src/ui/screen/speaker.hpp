#pragma once

#include "audio/audio.hpp"
#include "formats/saves/settings.hpp"

namespace pcat::ui {

/// The game's sound, which is silent until it is switched on.
class Speaker {
public:
  void switchOn();

  void play(audio::Cue cue) { audio_->play(cue); }
  void play(const Events& events) { audio_->play(events); }

  /// Call it each frame.
  void update(const formats::Settings& settings, audio::Tune tune, bool musicPaused);

private:
  std::unique_ptr<audio::Audio> audio_ = std::make_unique<audio::Audio>();
};

} // namespace pcat::ui
