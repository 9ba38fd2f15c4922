#include "fuzz.hpp"

#include "formats/overrides.hpp"

using namespace pcat;

void fuzz(std::string_view text) {
  TuningSheet sheet, again;
  sheet.set(formats::parseTuningFile(text, "fuzz"));
  for (const std::string& change : formats::changesFrom({}, sheet))
    again.set(std::array{formats::parseOverride(change, "--set", 0)});
  require(again.tuning() == sheet.tuning());
}
