#pragma once

#include <string_view>

namespace pcat::formats {

/// The order in which people expect names: "2" before "10", and "a" before "B".
bool comesBefore(std::string_view a, std::string_view b);

} // namespace pcat::formats
