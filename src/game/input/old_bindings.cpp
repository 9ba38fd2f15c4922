#include "game/input/old_bindings.hpp"

#include "game/input/labels.hpp"

#include <utility>

namespace pcat::game {

bool migrateKeys(formats::Settings& settings) {
  if (!settings.keysByLetter)
    return false;
  // Where no key has moved nothing changes, so that the player's file is not written for nothing.
  for (auto& [action, names] : settings.keys)
    for (std::string& name : names)
      if (const auto key = controlNamed(name, Device::keyboard); key && keyThatTypes(*key) != key) {
        name = savedNameOf(keyThatTypes(*key));
        settings.keysByLetter = false;
      }
  return !settings.keysByLetter;
}

bool migratePad(formats::Settings& settings, const std::map<int, Control>& buttons) {
  if (!std::exchange(settings.padByNumber, false))
    return false;
  for (auto& [action, names] : settings.pad)
    for (std::string& name : names)
      for (const auto& [number, control] : buttons)
        // A name that a person chose, such as "Triangle", means what it says.
        if (name == savedNameOf(controlAfter(Control::padA, number)) ||
            name == "Pad " + std::to_string(number) || name == std::to_string(number)) {
          name = savedNameOf(control);
          break;
        }
  return true;
}

} // namespace pcat::game
