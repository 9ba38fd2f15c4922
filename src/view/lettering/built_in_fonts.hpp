#pragma once

#include <string>
#include <string_view>

// The font files that the build put inside the program.

namespace pcat::view {

std::string_view quicksandFile(bool bold);

// Each of these is empty if the build did not find it.
std::string_view japaneseFontFile();
std::string_view cyrillicFontFile();

std::string fontLicences();

} // namespace pcat::view
