#include "formats/name_order.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <string>

namespace pcat::formats {
namespace {

/// In lower case, with zeros in front of each number, so that all are of one length.
std::string sortKeyOf(std::string_view name) {
  constexpr std::size_t kDigits = 20;
  std::string key;
  while (!name.empty()) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
    if (digits > 0)
      key.append(kDigits - std::min(digits, kDigits), '0');
    key += name.substr(0, digits + 1);
    name.remove_prefix(std::min(digits + 1, name.size()));
  }
  return lowercase(key);
}

} // namespace

bool comesBefore(std::string_view a, std::string_view b) {
  return std::pair{sortKeyOf(a), a} < std::pair{sortKeyOf(b), b};
}

} // namespace pcat::formats
