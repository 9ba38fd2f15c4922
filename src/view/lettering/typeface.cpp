#include "view/lettering/typeface.hpp"

namespace pcat::view {

Typeface::Typeface(FT_Library library, hb_blob_t* file, int index, Pen pen)
    : file_(file), pen_(pen) {
  // The upper half of an index counts the named styles of a variable font, from 1.
  const Owned<hb_face_t, hb_face_destroy> face{hb_face_create(file, index & 0xffff)};
  shaper_.reset(hb_font_create(face.get()));
  if (const int style = index >> 16; style > 0)
    hb_font_set_var_named_instance(shaper(), style - 1);

  unsigned size = 0;
  const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(file, &size));
  FT_Face opened = nullptr;
  if (FT_New_Memory_Face(library, bytes, size, index, &opened) == 0)
    outlines_.reset(opened);
}

bool Typeface::has(char32_t character) const {
  return outlines_ && FT_Get_Char_Index(outlines(), character) != 0;
}

} // namespace pcat::view
