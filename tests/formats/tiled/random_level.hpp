#pragma once

#include "formats/level/level_text.hpp"

namespace pcat::test {

/// A level drawn at random from every tile, zone, look and setting, under an awkward header.
/// It need not be playable.
formats::LevelText randomLevel(std::uint64_t seed);

} // namespace pcat::test
