#include "fuzz.hpp"

#include "text/po_file.hpp"

using namespace pcat::text;

void fuzz(std::string_view text) {
  Catalogue catalogue;
  try {
    poHeaderField(text, "Language");
    catalogue = parsePo(text);
  } catch (const std::runtime_error&) {
    return;
  }
  for (const PoEntry& entry : parsePoEntries(text))
    for (const std::int64_t count : {INT64_MIN, std::int64_t{0}, std::int64_t{21}, INT64_MAX})
      require(catalogue.findPlural(entry.english, count) != "");
}
