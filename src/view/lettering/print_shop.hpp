#pragma once

#include "view/lettering/shaping.hpp"
#include "view/pixels/image.hpp"

#include <map>
#include <string>

namespace pcat::view {

/// Shapes lines of text, and prints them as images. It keeps what it has made, since most of that
/// is wanted again in the next frame. All text must be valid UTF-8.
class PrintShop {
public:
  struct Order {
    std::string text;
    bool bold = false;
    unsigned size = 0; ///< In pixels, like `rim`.
    double rim = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const Order&, const Order&) = default;
  };

  /// White letters, which take any colour as they are drawn.
  struct Print {
    SharedImage image;
    Point origin; ///< The left end of the line that the letters stand on.
  };

  PrintShop();
  ~PrintShop();

  // Each result lasts until the next call.

  const ShapedLine& line(const std::string& text, bool bold);
  const Print& print(const Order& order);

private:
  void followLanguage();

  std::unique_ptr<Typefaces> typefaces_;
  std::map<std::pair<std::string, bool>, ShapedLine> lines_;
  std::map<Order, Print> prints_;
  std::size_t printedPixels_ = 0;
};

} // namespace pcat::view
