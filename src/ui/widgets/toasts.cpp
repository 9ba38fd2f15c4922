#include "ui/widgets/toasts.hpp"

#include "ui/widgets/parts.hpp"

#include <utility>

namespace pcat::ui {
namespace {

constexpr std::size_t kMostShown = 3;
constexpr std::size_t kMostLines = 6;

} // namespace

double drawMessage(const Painter& painter, Point at, std::string_view text, bool problem) {
  constexpr view::TextStyle kStyle{.size = 18};
  constexpr double kLimit = 700;
  const std::vector<std::string> lines = painter.wrap(text, kLimit, kStyle);
  double width = 0;
  for (const std::string& line : lines)
    width = std::max(width, painter.width(line, kStyle));
  const auto count = static_cast<double>(std::min(lines.size(), kMostLines));
  const Rect strip{at.x - width / 2 - 36, at.y, width + 72,
                   20 + count * view::Font::lineHeight(kStyle)};

  painter.canvas.roundedRect(strip, 20, kInk);
  painter.canvas.roundedFrame(strip, 20, 2, problem ? kCoral : kGold);
  painter.noteSurface(strip);
  const Point mark = strip.corner() + Point{26, 22};
  if (problem)
    drawCross(painter, mark, 16, kCoral);
  else
    drawChevron(painter, mark, 14, 1, kGold);
  painter.paragraph(text, mark + Point{24, 0}, lines.size() > kMostLines ? width : kLimit, kStyle,
                    kMostLines);
  return strip.height;
}

bool Toasts::update(game::Duration elapsed) {
  for (std::size_t index = 0; index < shownCount(); ++index)
    toasts_[index].left -= elapsed;
  const auto gone =
      std::erase_if(toasts_, [](const Toast& toast) { return toast.left.count() <= 0; });
  return std::exchange(changed_, false) || gone > 0;
}

void Toasts::draw(const Painter& painter) const {
  Point at{painter.screen.centre().x, 16};
  for (std::size_t index = 0; index < shownCount(); ++index)
    at.y += drawMessage(painter, at, toasts_[index].text, toasts_[index].problem) + 8;
}

std::size_t Toasts::shownCount() const { return std::min(toasts_.size(), kMostShown); }

void Toasts::add(std::string text, bool problem) {
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
  const auto letters = static_cast<int>(std::min<std::size_t>(text.size(), 200));
  const std::chrono::milliseconds readingTime{(problem ? 4000 : 1500) + 40 * letters};
  toasts_.push_back({std::move(text), problem, readingTime});
  changed_ = true;
}

} // namespace pcat::ui
