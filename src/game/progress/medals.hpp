#pragma once

#include "formats/saves/medal.hpp"

#include <string>

namespace pcat::game {

using formats::Medal;
using formats::medalFor;
using formats::timeFor;

/// Such as "1:07.25".
std::string clockText(Tick time);

} // namespace pcat::game
