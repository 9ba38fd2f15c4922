#pragma once

// pcat 0.1 knew a key by its letter and a button by its number. These rewrite what it stored, so
// that the same keys and buttons go on doing the same things. Each returns whether it did.

#include "formats/saves/settings.hpp"
#include "game/input/control.hpp"

#include <map>

namespace pcat::game {

/// Call it once the keyboard's layout is known.
bool migrateKeys(formats::Settings& settings);

/// `buttons` says what each number is on the player's pad. One that it leaves out stays as it is.
bool migratePad(formats::Settings& settings, const std::map<int, Control>& buttons);

} // namespace pcat::game
