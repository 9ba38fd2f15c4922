#include "view/lettering/built_in_fonts.hpp"

#include "assets/assets.hpp"

#include <array>
#include <cstdint>

namespace pcat::view {
namespace {

enum FontFile : std::uint8_t { kMedium, kBold, kLicence, kJapanese, kCyrillic };

constexpr auto kFiles = std::to_array<Asset>({
#include "font.inc"
});

} // namespace

std::string_view quicksandFile(bool bold) { return kFiles[bold ? kBold : kMedium].bytes; }
std::string_view japaneseFontFile() { return kFiles[kJapanese].bytes; }
std::string_view cyrillicFontFile() { return kFiles[kCyrillic].bytes; }

std::string fontLicences() {
  return "M PLUS: copyright 2002-2022 The M+ FONTS Project Authors.\n"
         "Comfortaa: copyright 2008-2017 Johan Aakerlund, with Reserved Font Name \"Comfortaa\".\n"
         "Both are under the SIL Open Font License 1.1, like Quicksand:\n\n" +
         std::string{kFiles[kLicence].bytes};
}

} // namespace pcat::view
