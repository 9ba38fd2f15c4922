#pragma once

#include "view/cat/figure.hpp"

namespace pcat::view {

/// The coats that medals earn, in the order that they do. The cat has the first from the start.
inline constexpr std::array kCoats{
    Coat{},
    Coat{.fur = rgb(0xe2812f), .eyes = rgb(0xa8ee6a), .stripes = rgb(0xa8501c)},
    Coat{.fur = rgb(0x66718c), .eyes = rgb(0xffb347), .stripes = rgb(0x394058)},
    Coat{.fur = rgb(0x5b3a2e), .bib = rgb(0xf1d9b5), .eyes = rgb(0x7fd4ff)},
    Coat{.fur = rgb(0xe9e4f2), .bib = rgb(0xffc9d6), .eyes = rgb(0x58b6ff), .outline = kInk},
    Coat{.fur = rgb(0x3b2f8f),
         .bib = rgb(0xd9d2ff),
         .eyes = rgb(0x8ffff0),
         .stripes = rgb(0x9d8cff)},
    Coat{.fur = rgb(0xf3b72b),
         .bib = kWhite,
         .eyes = rgb(0x5ee0b0),
         .stripes = rgb(0xfff0b0),
         .outline = rgb(0x7a4a10)},
};

} // namespace pcat::view
