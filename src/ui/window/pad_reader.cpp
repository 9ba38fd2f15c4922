#include "ui/window/pad_reader.hpp"

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "game/input/old_bindings.hpp"
#include "ui/window/pad.hpp"

#include <utility>

namespace pcat::ui {

PadReader::PadReader(Shell& shell) : shell_(shell) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // Or Ctrl+C would no longer end the game.
  SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");    // On Windows, SDL has no window to hear of pads.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1"); // Over Bluetooth too.
  SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_GAMECONTROLLER) != 0) {
    game::warn(std::string("playing without pads: ") + SDL_GetError());
    return;
  }
  readMappings();
  for (int index = 0; index < SDL_NumJoysticks(); ++index)
    open(index);
}

PadReader::~PadReader() {
  pads_.clear();
  SDL_Quit();
}

/// SDL's own reader of such files passes over a line that does not end in "platform:NAME,".
void PadReader::readMappings() {
  const std::filesystem::path file = shell_.state().saves.folders().config / "gamecontrollerdb.txt";
  if (std::error_code error; !exists(file, error))
    return;
  const std::string ours = formats::lowercase(std::string("platform:") + SDL_GetPlatform());
  try {
    const std::string text = formats::readFile(file);
    const std::string name = file.string();
    formats::Lines lines{text, name};
    while (const auto next = lines.next()) {
      const std::string line{formats::trimmed(*next)};
      const std::string plain = formats::lowercase(line);
      const bool foreign =
          plain.find("platform:") != std::string::npos && plain.find(ours) == std::string::npos;
      if (!line.empty() && line.front() != '#' && !foreign &&
          SDL_GameControllerAddMapping((line.ends_with(',') ? line : line + ',').c_str()) < 0)
        game::warn(formats::InputError(name, lines.number(), "this is no pad's mapping").what());
    }
  } catch (const formats::InputError& error) {
    game::warn(error.what());
  }
}

bool PadReader::poll() {
  GameState& state = shell_.state();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    // Every event of a pad has its id in the same place, but for the first, which has its index.
    const int id = event.jdevice.which;
    if (event.type == SDL_JOYDEVICEADDED) {
      if (open(id))
        shell_.padPlugged(true);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
      close(id);
    } else if (pads_.contains(id)) {
      const std::vector<game::Change> changes = pads_.at(id)->changesOf(event, state.pads);
      if (shell_.focused() && std::ranges::any_of(changes, &game::Change::down))
        use(id);
      send(changes);
    }
  }

  const game::Rumble rumble = state.pads.takeRumble();
  if (rumble.strength > 0 && state.preferences.settings.rumble && state.controls.onPad() && inUse_)
    pads_.at(*inUse_)->shake(rumble);
  return std::exchange(eventful_, false);
}

/// Returns whether it is a new one.
bool PadReader::open(int index) {
  const int id = SDL_JoystickGetDeviceInstanceID(index);
  if (id < 0 || pads_.contains(id))
    return false;
  pads_[id] = std::make_unique<Pad>(index);
  return true;
}

void PadReader::close(int id) {
  pads_.erase(id);
  send(shell_.pads().unplug(id));
  if (inUse_ == id) {
    inUse_.reset();
    shell_.padPlugged(false);
  }
}

void PadReader::use(int id) {
  if (std::exchange(inUse_, id) == id)
    return;
  const Pad& pad = *pads_.at(id);
  game::setPadFamily(pad.family());
  GameState& state = shell_.state();
  if (game::migratePad(state.preferences.settings, pad.buttonsByNumber()))
    state.controls.bindings = game::Bindings{state.preferences.settings};
}

void PadReader::send(const std::vector<game::Change>& changes) {
  for (const game::Change& change : changes) {
    eventful_ = true;
    shell_.feed(change);
  }
}

} // namespace pcat::ui
