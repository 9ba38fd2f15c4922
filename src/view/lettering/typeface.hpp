#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <memory>
#include <string_view>

namespace pcat::view {

/// Owns what a C library made, and hands it to `Free` in the end.
template <auto Free>
struct FreeWith {
  void operator()(auto* object) const { Free(object); }
};
template <class T, auto Free>
using Owned = std::unique_ptr<T, FreeWith<Free>>;

/// One font file, opened for HarfBuzz to shape with and for FreeType to draw.
class Typeface {
public:
  /// How far a round pen that traces each letter adds to its edges, as a share of its size. That
  /// brings a thin typeface to the weight of Quicksand, and rounds its corners to match.
  struct Pen {
    double medium = 0;
    double bold = 0;
  };

  /// Takes over `file`. One that is no font gives a typeface with no letters.
  Typeface(FT_Library library, hb_blob_t* file, int index, Pen pen);

  bool has(char32_t character) const;

  hb_font_t* shaper() const { return shaper_.get(); }
  FT_Face outlines() const { return outlines_.get(); }
  double pen(bool bold) const { return bold ? pen_.bold : pen_.medium; }

  /// What HarfBuzz's lengths are divided by, to be shares of the size.
  double unitsPerSize() const { return hb_face_get_upem(hb_font_get_face(shaper())); }

private:
  Owned<hb_blob_t, hb_blob_destroy> file_;
  Owned<hb_font_t, hb_font_destroy> shaper_;
  Owned<FT_FaceRec, FT_Done_Face> outlines_;
  Pen pen_;
};

} // namespace pcat::view
