#pragma once

#include <string>
#include <string_view>

namespace pcat::test {

inline std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0)
    all += text;
  return all;
}

} // namespace pcat::test
