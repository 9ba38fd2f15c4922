#include "ui/screen/speaker.hpp"

#include "assets/assets.hpp"

namespace pcat::ui {

void Speaker::switchOn() {
  std::vector<audio::SoundFile> files;
  for (const Asset& asset : assets())
    if (asset.path.starts_with("sounds/"))
      files.push_back({asset.path, asset.bytes});
  audio_ = std::make_unique<audio::Audio>(std::move(files));
}

void Speaker::update(const formats::Settings& settings, audio::Tune tune, bool musicPaused) {
  audio_->setVolumes(settings.musicVolume, settings.effectsVolume);
  audio_->play(tune);
  audio_->holdMusic(musicPaused);
}

} // namespace pcat::ui
