#include "view/lettering/typefaces.hpp"

#include "view/lettering/built_in_fonts.hpp"

#include <algorithm>
#include <stdexcept>

namespace pcat::view {
namespace {

constexpr Typeface::Pen kCyrillicPen{.medium = 0, .bold = 0.008};
constexpr Typeface::Pen kJapanesePen{.medium = 0.018, .bold = 0.03};
constexpr Typeface::Pen kSystemPen{.medium = 0.006, .bold = 0.015};

FT_Library startFreeType() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0)
    throw std::runtime_error("FreeType cannot be started");
  return library;
}

Typeface openBuiltIn(FT_Library library, std::string_view file, Typeface::Pen pen = {}) {
  const auto size = static_cast<unsigned>(file.size());
  return {library, hb_blob_create(file.data(), size, HB_MEMORY_MODE_READONLY, nullptr, nullptr), 0,
          pen};
}

Typeface openFromSystem(FT_Library library, const FcPattern* font) {
  FcChar8* path = nullptr;
  int index = 0;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  const bool named = FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch;
  return {library, hb_blob_create_from_file(named ? reinterpret_cast<const char*>(path) : ""),
          index, kSystemPen};
}

FcFontSet* sortSystemFonts(std::string language) {
  std::ranges::replace(language, '_', '-');
  const std::string wish = "sans\\-serif:lang=" + language;
  const Owned<FcPattern, FcPatternDestroy> pattern{
      FcNameParse(reinterpret_cast<const FcChar8*>(wish.c_str()))};
  if (!pattern)
    return nullptr;
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return FcFontSort(nullptr, pattern.get(), FcTrue, nullptr, &result);
}

/// Fontconfig knows this without opening the file.
bool listsAll(const FcPattern* font, std::u32string_view letter) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         std::ranges::all_of(letter,
                             [&](char32_t part) { return FcCharSetHasChar(characters, part); });
}

bool hasAll(const Typeface& typeface, std::u32string_view letter) {
  return std::ranges::all_of(letter, [&](char32_t part) { return typeface.has(part); });
}

} // namespace

Typefaces::Typefaces(std::string language)
    : language_(std::move(language)), library_(startFreeType()),
      medium_(openBuiltIn(library(), quicksandFile(false))),
      bold_(openBuiltIn(library(), quicksandFile(true))),
      cyrillic_(openBuiltIn(library(), cyrillicFontFile(), kCyrillicPen)),
      japanese_(openBuiltIn(library(), japaneseFontFile(), kJapanesePen)) {}

bool Typefaces::looksChinese(std::u32string_view text) const {
  bool unknownInJapan = false;
  for (const char32_t character : text) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA)
      return false;
    unknownInJapan |= script == HB_SCRIPT_HAN && !japanese_.has(character);
  }
  return language_.starts_with("zh") || (unknownInJapan && language_ != "ja");
}

const Typeface* Typefaces::find(std::u32string_view letter, bool bold, bool chinese) {
  if (hasAll(quicksand(bold), letter))
    return &quicksand(bold);
  if (hasAll(cyrillic_, letter))
    return &cyrillic_;
  const Typeface* japanese = hasAll(japanese_, letter) ? &japanese_ : nullptr;
  if (japanese != nullptr && !chinese)
    return japanese;
  const Typeface* system = findInSystem(letter, chinese ? "zh_CN" : language_);
  return system != nullptr ? system : japanese;
}

const Typeface* Typefaces::findInSystem(std::u32string_view letter, const std::string& language) {
  auto& fonts = systemFonts_[language];
  if (!fonts)
    fonts.reset(sortSystemFonts(language));
  for (int rank = 0; fonts && rank < fonts->nfont; ++rank) {
    const FcPattern* font = fonts->fonts[rank];
    if (!listsAll(font, letter))
      continue;
    if (!opened_.contains(font))
      opened_.emplace(font, openFromSystem(library(), font));
    if (hasAll(opened_.at(font), letter))
      return &opened_.at(font);
  }
  return nullptr;
}

} // namespace pcat::view
