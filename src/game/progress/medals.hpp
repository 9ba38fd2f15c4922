#pragma once

#include "pcat/fixed.hpp"

#include <string>

namespace pcat::game {

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// The slowest time that earns a medal: par for gold, half as long again for silver, and three
/// times par for bronze.
Tick timeFor(Medal medal, Tick par);

/// A level with no par gives no medals.
Medal medalFor(Tick time, Tick par);

std::string_view nameOf(Medal medal);

/// Such as "1:07.25".
std::string clockText(Tick time);

} // namespace pcat::game
