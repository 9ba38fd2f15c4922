#include "view/lettering/print_shop.hpp"

#include "text/languages.hpp"
#include "view/lettering/stencil.hpp"
#include "view/lettering/typefaces.hpp"

namespace pcat::view {
namespace {

// Past these, all that is kept is dropped, and what is still wanted is made again.
constexpr std::size_t kMostLines = 4000;
constexpr std::size_t kMostPixels = 4'000'000;

/// In pixels: wider than any screen, and no wider than a GPU's textures.
constexpr int kWidestPrint = 8192;

} // namespace

PrintShop::PrintShop() = default;
PrintShop::~PrintShop() = default;

const ShapedLine& PrintShop::line(const std::string& text, bool bold) {
  followLanguage();
  if (const auto known = lines_.find({text, bold}); known != lines_.end())
    return known->second;
  if (lines_.size() >= kMostLines)
    lines_.clear();
  return lines_[{text, bold}] = shape(text, bold, *typefaces_);
}

const PrintShop::Print& PrintShop::print(const Order& order) {
  const ShapedLine& shaped = line(order.text, order.bold);
  if (const auto known = prints_.find(order); known != prints_.end())
    return known->second;
  if (printedPixels_ > kMostPixels) {
    prints_.clear();
    printedPixels_ = 0;
  }

  const Stencil stencil = stencilOf(shaped, order.size, order.rim, kWidestPrint);
  auto image = std::make_shared<Image>(Size{stencil.width, stencil.height});
  for (int y = 0; y < stencil.height; ++y)
    for (int x = 0; x < stencil.width; ++x)
      image->row(y)[x] = toPixel({255, 255, 255, stencil.cover[y * stencil.width + x]});
  printedPixels_ += image->pixels.size();
  return prints_[order] = {image, {1.0 * stencil.left, 1.0 * stencil.baseline}};
}

void PrintShop::followLanguage() {
  const std::string language = text::languageInUse();
  if (typefaces_ && typefaces_->language() == language)
    return;
  lines_.clear();
  prints_.clear();
  printedPixels_ = 0;
  typefaces_ = std::make_unique<Typefaces>(language);
}

} // namespace pcat::view
