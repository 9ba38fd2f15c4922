#include "fuzz.hpp"

#include "formats/overrides.hpp"

using namespace pcat;

void fuzz(std::string_view text) {
  TuningSheet sheet, again;
  formats::applyOverride(sheet, text);
  for (const std::string& change : formats::changesFrom({}, sheet))
    formats::applyOverride(again, change);
  require(again.tuning() == sheet.tuning());
}
