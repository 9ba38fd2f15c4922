#include "ui/widgets/painter.hpp"

#include <utf8.h>

#include <algorithm>

namespace pcat::ui {
namespace {

/// Names come from level files and can be of any length. More bytes than this never fit.
constexpr std::size_t kLongestText = 1000;

/// Letters shrink to this share of their size, and no further.
constexpr double kSmallestShare = 0.62;

/// The start of a long text, ending on a whole character.
std::string_view shortened(std::string_view text) {
  if (text.size() <= kLongestText)
    return text;
  text = text.substr(0, kLongestText);
  return text.substr(0, utf8::find_invalid(text));
}

/// Whether wrapping has cut one of a text's words in two. Japanese and Chinese may break anywhere,
/// and so may what is too long to be a word.
bool splitsAWord(std::string_view text, const std::vector<std::string>& lines) {
  constexpr std::size_t kLongestWord = 32;           // In bytes.
  constexpr unsigned char kStartsAsianLetter = 0xe3; // In UTF-8, this byte and those above it.
  while (lines.size() > 1 && !text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n-/"));
    const bool alphabetic =
        std::ranges::all_of(word, [](unsigned char byte) { return byte < kStartsAsianLetter; });
    const auto holdsWord = [&](const std::string& line) {
      return line.find(word) != std::string::npos;
    };
    if (alphabetic && word.size() <= kLongestWord && std::ranges::none_of(lines, holdsWord))
      return true;
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return false;
}

} // namespace

double unitOf(view::Size window) {
  return std::max(0.1, std::min(window.width / 1280.0, window.height / 720.0));
}

Rect screenOf(view::Size window) {
  return {0, 0, window.width / unitOf(window), window.height / unitOf(window)};
}

Painter::Painter(const DrawTarget& target)
    : canvas(target.canvas), unit(unitOf(canvas.size())), screen(screenOf(canvas.size())),
      font_(target.font), log_(target.log), space_(canvas, {}, unit) {
  if (log_ != nullptr)
    log_->layers.push_back({screen, {}});
}

void Painter::text(std::string_view text, Point at, const view::TextStyle& style) const {
  if (log_ != nullptr)
    log_->messages.emplace_back(text);
  drawLine(text, at, style);
}

double Painter::label(std::string_view text, Point at, double limit,
                      const view::TextStyle& style) const {
  const Block block = fit(text, limit, style, 1);
  if (block.lines.empty())
    return 0;
  drawLine(block.lines.front(), at, block.style);
  return width(block.lines.front(), block.style);
}

void Painter::paragraph(std::string_view text, Point at, double limit, const view::TextStyle& style,
                        std::size_t most) const {
  const Block block = fit(text, limit, style, most);
  for (const std::string& line : block.lines) {
    drawLine(line, at, block.style);
    at.y += view::Font::lineHeight(block.style);
  }
}

double Painter::width(std::string_view text, const view::TextStyle& style) const {
  return font_.width(shortened(text), inPixels(style)) / unit;
}

std::vector<std::string> Painter::wrap(std::string_view text, double limit,
                                       const view::TextStyle& style) const {
  // Most text is one short line, and measuring it word by word would cost far more.
  if (!text.empty() && text.find('\n') == std::string_view::npos && width(text, style) <= limit)
    return {std::string(shortened(text))};
  return font_.wrap(shortened(text), limit * unit, inPixels(style));
}

void Painter::noteSurface(const Rect& surface) const { note(surface, {}); }

Painter::Block Painter::fit(std::string_view text, double limit, view::TextStyle style,
                            std::size_t most) const {
  if (log_ != nullptr)
    log_->messages.emplace_back(text);
  const double onePixel = 1 / unit;
  const double smallest = style.size * kSmallestShare;
  std::vector<std::string> lines = wrap(text, limit, style);
  while ((lines.size() > most || splitsAWord(shortened(text), lines)) &&
         style.size - onePixel >= smallest) {
    style.size -= onePixel;
    lines = wrap(text, limit, style);
  }
  if (lines.size() > most) {
    if (log_ != nullptr)
      log_->cut.emplace_back(text);
    lines = wrap(text, limit - width("…", style), style);
    lines.resize(most);
    lines.back() += "…";
  }
  return {std::move(lines), style};
}

void Painter::drawLine(std::string_view line, Point at, const view::TextStyle& style) const {
  font_.draw(canvas, line, at, inPixels(style));
  if (log_ == nullptr || line.empty())
    return;
  const double wide = width(line, style);
  const double tall = inPixels(style).size / unit * 0.9;
  note({at.x - wide * static_cast<int>(style.align) / 2, at.y - tall * 0.42, wide, tall}, line);
}

void Painter::note(const Rect& box, std::string_view line) const {
  if (log_ == nullptr)
    return;
  const Point corner = canvas.toScreen(box.corner()) / unit;
  log_->layers.back().items.push_back(
      {{corner.x, corner.y, box.width, box.height}, std::string(line)});
}

view::TextStyle Painter::inPixels(view::TextStyle style) const {
  style.size = std::max(1.0, std::round(style.size * unit));
  return style;
}

} // namespace pcat::ui
