#pragma once

#include <string>
#include <vector>

namespace pcat::text {

/// The locales that the user wants text in, the favourite first. They need not be installed.
std::vector<std::string> userLocales();

} // namespace pcat::text
