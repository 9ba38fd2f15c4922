#pragma once

#include "text/catalogue.hpp"

namespace pcat::text {

/// The rule for a formula of gettext's, which is C with the count as `n`: "n != 1".
/// Throws `std::runtime_error` if it is no such formula.
Catalogue::PluralRule parsePluralRule(std::string_view formula);

} // namespace pcat::text
