#include "fuzz.hpp"

#include "formats/pack/manifest.hpp"

using namespace pcat::formats;

void fuzz(std::string_view text) {
  const auto rewritten = [](std::string_view manifest, std::string_view file) {
    return writeManifest(parseManifest(manifest, file));
  };
  requireRoundTrip(rewritten(text, "fuzz"), std::identity{}, rewritten);
}
