#include "fuzz.hpp"

#include "formats/saves/settings.hpp"

using namespace pcat::formats;

void fuzz(std::string_view text) {
  requireRoundTrip(parseSettings(text, "fuzz"), writeSettings, parseSettings);
}
