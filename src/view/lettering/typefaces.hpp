#pragma once

#include "view/lettering/typeface.hpp"

#include <fontconfig/fontconfig.h>

#include <map>
#include <string>

namespace pcat::view {

/// Finds a typeface for each letter: the game's own first, and then the system's.
class Typefaces {
public:
  /// `language` is a code such as "ja". Japanese and Chinese draw some characters differently.
  explicit Typefaces(std::string language);

  /// Whether the ideographs of a text should look Chinese, and not Japanese.
  bool looksChinese(std::u32string_view text) const;

  /// The first that has all of `letter`, which is a character and its accents. Null if none has.
  const Typeface* find(std::u32string_view letter, bool bold, bool chinese);

  const Typeface& quicksand(bool bold) const { return bold ? bold_ : medium_; }
  const std::string& language() const { return language_; }
  FT_Library library() const { return library_.get(); }

private:
  const Typeface* findInSystem(std::u32string_view letter, const std::string& language);

  std::string language_;
  Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
  Typeface medium_;
  Typeface bold_;
  Typeface cyrillic_;
  Typeface japanese_;

  /// For each language asked about, the system's fonts, with those that suit it first.
  std::map<std::string, Owned<FcFontSet, FcFontSetDestroy>> systemFonts_;
  std::map<const FcPattern*, Typeface> opened_;
};

} // namespace pcat::view
