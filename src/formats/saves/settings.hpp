#pragma once

#include <map>
#include <string>
#include <vector>

namespace pcat::formats {

/// From an action's name to the names of its keys or buttons. An action that is not listed keeps
/// the game's defaults.
using BindingNames = std::map<std::string, std::vector<std::string>>;

/// What the options screen changes. A number read from a file is held to the range given here.
struct Settings {
  int musicVolume = 60;   ///< Percent.
  int effectsVolume = 80; ///< Percent.

  std::string language; ///< A code such as "ja", or empty to follow the system.

  bool fullscreen = false;
  bool vsync = true;
  bool timer = false; ///< Show the speedrun timer.
  bool ghost = true;  ///< Race the best run.
  int coat = 0;       ///< The cat's, 0 to 6.

  int deadZone = 30; ///< Percent of a stick's travel, 5 to 90.
  bool rumble = true;
  BindingNames keys;
  BindingNames pad;

  // Bindings that pcat 0.1 wrote, until the keyboard or pad that they were made for is seen.
  bool keysByLetter = false; ///< `keys` names letters, wherever they are, and not places.
  bool padByNumber = false;  ///< In `pad`, "Pad X" is the third button, whatever it says.

  // Assists.
  int gameSpeed = 100; ///< Percent, 50 to 100.
  bool invincible = false;
  int airJumps = 0; ///< 0 to 9.
  bool reducedMotion = false;
  bool highContrast = false;

  // Keys of the file that this pcat does not know. They may be typos, or belong to another version.
  std::vector<std::string> unknownKeys;
  std::string unknownToml; ///< Those keys with their values, to be written back.

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// Throws `InputError`, or `NewerVersion` for a file of a later pcat.
Settings parseSettings(std::string_view text, std::string_view file);

std::string writeSettings(const Settings& settings);

/// `stored` with whatever differs between `before` and `after`. This way, two copies of the game
/// keep each other's changes.
Settings withChanges(Settings stored, const Settings& before, const Settings& after);

} // namespace pcat::formats
