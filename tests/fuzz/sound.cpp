#include "fuzz.hpp"

#include "audio/mixer.hpp"
#include "audio/sound_text.hpp"

using namespace pcat::audio;

void fuzz(std::string_view text) {
  SoundBank bank;
  try {
    bank = parseSounds({{"fuzz", text}});
  } catch (const std::runtime_error&) {
    return;
  }
  Mixer mixer(bank);
  mixer.set({.tune = Tune::title});
  for (const auto& [name, score] : bank.effects)
    mixer.play({name});
  std::array<std::int16_t, 16 * kBlockFrames> samples{};
  mixer.render(samples);
}
