#include "view/lettering/stencil.hpp"

#include "view/lettering/typeface.hpp"

#include FT_BITMAP_H
#include FT_GLYPH_H
#include FT_STROKER_H

#include <algorithm>
#include <cmath>

namespace pcat::view {
namespace {

/// FreeType measures in 64ths of a pixel.
FT_Pos toFreeType(double pixels) { return std::lround(pixels * 64); }

void addCover(Stencil& stencil, int x, int y, double amount) {
  if (x < 0 || x >= stencil.width || y < 0 || y >= stencil.height)
    return;
  std::uint8_t& cover = stencil.cover[y * stencil.width + x];
  cover = static_cast<std::uint8_t>(std::min(255L, cover + std::lround(amount)));
}

/// Adds a grey picture, times `scale` in size, with its top left corner at `left` and `top`.
void stamp(Stencil& stencil, const FT_Bitmap& picture, double left, double top, double scale) {
  const double strength = scale * scale * 255 / std::max(1, picture.num_grays - 1);
  const auto span = [&](double start, unsigned index) {
    const auto from = static_cast<int>(std::floor(start + index * scale));
    return std::pair{from,
                     std::max(from + 1, static_cast<int>(std::floor(start + (index + 1) * scale)))};
  };
  for (unsigned row = 0; row < picture.rows; ++row) {
    const auto [fromY, toY] = span(top, row);
    for (unsigned column = 0; column < picture.width; ++column) {
      const auto [fromX, toX] = span(left, column);
      const double amount =
          picture.buffer[row * picture.pitch + column] * strength / std::max(1.0, scale * scale);
      for (int y = fromY; y < toY; ++y)
        for (int x = fromX; x < toX; ++x)
          addCover(stencil, x, y, amount);
    }
  }
}

/// A glyph that is an outline, traced with a round pen of radius `pen`.
void addOutline(Stencil& stencil, const Glyph& glyph, unsigned size, double pen) {
  FT_Face face = glyph.typeface->outlines();
  // Light hinting puts the tops and feet of letters on whole pixels. A pen would move them off.
  const FT_Int32 hinting =
      glyph.typeface->pen(/*bold=*/true) == 0 ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
  FT_Glyph shape = nullptr;
  if (FT_Set_Pixel_Sizes(face, 0, size) != 0 ||
      FT_Load_Glyph(face, glyph.index, hinting | FT_LOAD_NO_BITMAP) != 0 ||
      FT_Get_Glyph(face->glyph, &shape) != 0)
    return;
  if (FT_Stroker stroker = nullptr;
      toFreeType(pen) > 0 && FT_Stroker_New(face->glyph->library, &stroker) == 0) {
    FT_Stroker_Set(stroker, toFreeType(pen), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND,
                   0);
    FT_Glyph_StrokeBorder(&shape, stroker, /*inside=*/0, /*destroy=*/1);
    FT_Stroker_Done(stroker);
  }
  FT_Vector place{toFreeType(glyph.x * size), toFreeType(glyph.y * size)};
  FT_Vector fraction{place.x % 64, place.y % 64};
  if (FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, &fraction, /*destroy=*/1) == 0) {
    const auto* drawn = reinterpret_cast<FT_BitmapGlyph>(shape);
    const auto left = static_cast<int>(stencil.left + place.x / 64 + drawn->left);
    const auto top = static_cast<int>(stencil.baseline - place.y / 64 - drawn->top);
    stamp(stencil, drawn->bitmap, left, top, 1);
  }
  FT_Done_Glyph(shape);
}

/// A glyph that is a picture, as emoji often are. It is drawn in the colour of the text.
void addPicture(Stencil& stencil, const Glyph& glyph, unsigned size) {
  FT_Face face = glyph.typeface->outlines();
  if (FT_Select_Size(face, face->num_fixed_sizes - 1) != 0 ||
      FT_Load_Glyph(face, glyph.index, FT_LOAD_COLOR) != 0)
    return;
  const FT_GlyphSlotRec& slot = *face->glyph;
  const double scale = 1.0 * size / std::max<int>(1, face->size->metrics.y_ppem);
  FT_Bitmap grey;
  FT_Bitmap_Init(&grey);
  if (FT_Bitmap_Convert(slot.library, &slot.bitmap, &grey, 1) == 0)
    stamp(stencil, grey, stencil.left + glyph.x * size + slot.bitmap_left * scale,
          stencil.baseline - glyph.y * size - slot.bitmap_top * scale, scale);
  FT_Bitmap_Done(slot.library, &grey);
}

} // namespace

Stencil stencilOf(const ShapedLine& line, unsigned size, double rim, int widest) {
  // Accents and tails reach well beyond the room that a line is given.
  const auto pixels = [&](double share) { return static_cast<int>(std::ceil(share * size + rim)); };
  Stencil stencil{.width = std::min(widest, pixels(0.3) + pixels(line.width + 0.3)),
                  .height = pixels(1.3) + pixels(0.6),
                  .left = pixels(0.3),
                  .baseline = pixels(1.3)};
  stencil.cover.resize(static_cast<std::size_t>(stencil.width) * stencil.height);
  for (const Glyph& glyph : line.glyphs) {
    if (glyph.x * size > widest)
      break;
    if (FT_IS_SCALABLE(glyph.typeface->outlines()))
      addOutline(stencil, glyph, size, glyph.typeface->pen(line.bold) * size + rim);
    else
      addPicture(stencil, glyph, size);
  }
  return stencil;
}

} // namespace pcat::view
