#include "fuzz.hpp"

#include "pcat/formats/progress.hpp"

using namespace pcat::formats;

void fuzz(std::string_view text) {
  requireRoundTrip(parseProgress(text, "fuzz"), writeProgress, parseProgress);
}
