#include "view/lettering/letters.hpp"

#include <hb.h>

namespace pcat::view {
namespace {

constexpr char32_t kJoiner = 0x200d;
constexpr char32_t kNonJoiner = 0x200c;

bool attaches(char32_t character) {
  const auto kind = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
  return kind == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         kind == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         kind == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || character == kJoiner ||
         character == kNonJoiner;
}

} // namespace

std::size_t letterLength(std::u32string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (attaches(text[length]) || text[length - 1] == kJoiner))
    ++length;
  return length;
}

} // namespace pcat::view
