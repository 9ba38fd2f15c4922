#include "ui/widgets/painter.hpp"

namespace pcat::ui {
namespace {

/// Names come from level files and can be of any length. More than this never fits.
constexpr std::size_t kLongestText = 600;

} // namespace

double unitOf(view::Size window) {
  return std::max(0.1, std::min(window.width / 1280.0, window.height / 720.0));
}

Painter::Painter(view::Canvas& target, const view::Font& font)
    : canvas(target), unit(unitOf(target.size())), screen{0, 0, target.size().width / unit,
                                                          target.size().height / unit},
      font_(font), space_(target, {}, unit) {}

void Painter::text(std::string_view text, Point at, view::TextStyle style) const {
  font_.draw(canvas, text, at, inPixels(style));
}

double Painter::width(std::string_view text, const view::TextStyle& style) const {
  return font_.width(text, inPixels(style)) / unit;
}

void Painter::label(std::string_view text, Point at, double limit,
                    const view::TextStyle& style) const {
  text = text.substr(0, kLongestText);
  if (width(text, style) <= limit)
    this->text(text, at, style);
  else if (const auto lines = wrap(text, limit - style.size, style); !lines.empty())
    this->text(lines.front() + "…", at, style);
}

std::vector<std::string> Painter::wrap(std::string_view text, double limit,
                                       const view::TextStyle& style) const {
  return font_.wrap(text.substr(0, kLongestText), limit * unit, inPixels(style));
}

void Painter::paragraph(std::string_view text, Point at, double limit, const view::TextStyle& style,
                        std::size_t most) const {
  const std::vector<std::string> lines = wrap(text, limit, style);
  for (std::size_t line = 0; line < std::min(lines.size(), most); ++line) {
    const bool cut = line + 1 == most && lines.size() > most;
    this->text(lines[line] + (cut ? "…" : ""), at, style);
    at.y += view::Font::lineHeight(style);
  }
}

view::TextStyle Painter::inPixels(view::TextStyle style) const {
  style.size = std::max(1.0, std::round(style.size * unit));
  return style;
}

} // namespace pcat::ui
