#include "view/themes/palette.hpp"

namespace pcat::view {
namespace {

/// In the order of `Theme`.
constexpr auto kPalettes = std::to_array<Palette>({
    // The garden on a spring morning.
    {.sky = {rgb(0x5fb8dc), rgb(0xa9e0e4), rgb(0xfdf3cd)},
     .ridges = {rgb(0xb4dcd2), rgb(0x93cdb0), rgb(0x6cb593)},
     .light = rgb(0xfffbe6),
     .wall = rgb(0xb08a66),
     .ground = rgb(0x6b4636),
     .pattern = rgb(0x7f5742),
     .band = rgb(0x8fd14b),
     .timber = rgb(0xd09a5b)},
    // Rooftops at sunset.
    {.sky = {rgb(0x6f5aa8), rgb(0xf08a94), rgb(0xffd79a)},
     .ridges = {rgb(0xf2a797), rgb(0xd3849a), rgb(0xa3679a)},
     .light = rgb(0xfff0c2),
     .wall = rgb(0x96709f),
     .ground = rgb(0x43305a),
     .pattern = rgb(0x513b6b),
     .band = rgb(0xf4774f),
     .timber = rgb(0xffe0ae)},
    // The frozen pond under northern lights.
    {.sky = {rgb(0x1d2a63), rgb(0x3f63a8), rgb(0xa6cde6)},
     .ridges = {rgb(0x84a6d6), rgb(0x688dc4), rgb(0x4d72ad)},
     .light = rgb(0xf2f8ff),
     .wall = rgb(0x5371ab),
     .ground = rgb(0x27335f),
     .pattern = rgb(0x324173),
     .band = rgb(0xf2f7ff),
     .timber = rgb(0xc79a76)},
    // Chimneys in the rain.
    {.sky = {rgb(0x4d8088), rgb(0x93b5a5), rgb(0xeee3b0)},
     .ridges = {rgb(0xb1c4a9), rgb(0x8aaa9c), rgb(0x648b89)},
     .light = rgb(0xfff3c0),
     .wall = rgb(0xa5837a),
     .ground = rgb(0x5c2b32),
     .pattern = rgb(0x783a3a),
     .band = rgb(0xe9dcc3),
     .timber = rgb(0xd6b58a)},
    // The attic by lamplight.
    {.sky = {rgb(0x7c5566), rgb(0xad7b72), rgb(0xd6a582)},
     .ridges = {rgb(0x966a6b), rgb(0x7a5360), rgb(0xbd8d78)},
     .light = rgb(0xffe2a0),
     .wall = kClear,
     .ground = rgb(0x472b35),
     .pattern = rgb(0x5e3a40),
     .band = rgb(0xefb063),
     .timber = rgb(0xe8ba7c)},
});

constexpr Palette kHighContrast{.sky = {rgb(0x0b0d1a), rgb(0x0b0d1a), rgb(0x0b0d1a)},
                                .ridges = {},
                                .light = kWhite,
                                .wall = kClear,
                                .ground = rgb(0x66708f),
                                .pattern = rgb(0x66708f),
                                .band = kWhite,
                                .timber = kWhite};

} // namespace

const Palette& paletteOf(Theme theme) { return kPalettes[static_cast<std::size_t>(theme)]; }

const Palette& highContrastPalette() { return kHighContrast; }

} // namespace pcat::view
