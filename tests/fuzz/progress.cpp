#include "fuzz.hpp"

#include "formats/saves/progress_file.hpp"

using namespace pcat::formats;

void fuzz(std::string_view text) {
  requireRoundTrip(parseProgress(text, "fuzz"), writeProgress, parseProgress);
}
