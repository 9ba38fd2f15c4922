#pragma once

#include "text/catalogue.hpp"

// gettext's .po files. Each function throws `std::runtime_error` for one that it cannot read.

namespace pcat::text {

struct PoEntry {
  std::string context;
  std::string english; ///< Empty in the header, which is the first entry.
  std::string englishPlural;
  std::vector<std::string> forms;
  bool fuzzy = false; ///< A guess that nobody has checked.
};

std::vector<PoEntry> parsePoEntries(std::string_view file);

/// A field of the header, such as "Language", or empty. The rest of the file is not read.
std::string poHeaderField(std::string_view file, std::string_view name);

/// Leaves out fuzzy entries, as gettext does.
Catalogue parsePo(std::string_view file);

} // namespace pcat::text
