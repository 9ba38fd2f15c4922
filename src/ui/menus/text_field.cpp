#include "ui/menus/text_field.hpp"

#include "formats/text.hpp"

#include <utility>

namespace pcat::ui {
namespace {

/// As much as a sign's bubble holds.
constexpr std::size_t kMostCharacters = 400;

/// More than this never fit in the box, and measuring them would be slow.
constexpr std::size_t kMostBytesShown = 200;

std::string takeLast(std::string& text) {
  std::size_t start = text.size();
  const auto continuesCharacter = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (start > 0 && continuesCharacter(text[--start])) {
  }
  std::string last = text.substr(start);
  text.resize(start);
  return last;
}

std::string takeFirst(std::string& text) {
  std::string first{formats::firstCharacter(text)};
  text.erase(0, first.size());
  return first;
}

} // namespace

void TextField::type(std::string_view typed) {
  if (std::exchange(selected_, false))
    before_.clear();
  for (std::string rest{typed}; !rest.empty();) {
    if (view::firstCharacters(text(), kMostCharacters - 1).size() < text().size())
      return;
    const std::string character = takeFirst(rest);
    before_ += formats::printable(character) == character ? character : " ";
  }
}

bool TextField::press(game::Control key) {
  using enum game::Control;
  if (selected_ && (key == backspace || key == del))
    before_.clear();
  else if (key == backspace)
    takeLast(before_);
  else if (key == del)
    takeFirst(after_);
  else if (key == home || (selected_ && key == left))
    after_.insert(0, std::exchange(before_, ""));
  else if (key == end)
    before_ += std::exchange(after_, "");
  else if (key == left)
    after_.insert(0, takeLast(before_));
  else if (key == right)
    before_ += takeFirst(after_);
  else
    return false;
  selected_ = false;
  return true;
}

void TextField::selectAll() {
  press(game::Control::end);
  selected_ = true;
}

void TextField::draw(const Painter& painter, const Rect& box) const {
  constexpr view::TextStyle kStyle{.size = 24, .colour = kInk};
  painter.canvas.roundedRect(box, 14, view::kWhite);
  painter.canvas.roundedFrame(box, 14, 3, kTeal);

  // A long text scrolls, so that the caret is always in sight.
  const double room = box.width - 40;
  std::string before = before_;
  std::string after = view::firstCharacters(after_, 80);
  while (before.size() > kMostBytesShown || painter.width(before, kStyle) > room)
    takeFirst(before);
  while (!after.empty() && painter.width(before + after, kStyle) > room)
    takeLast(after);

  const Point start{box.left + 18, box.centre().y};
  const double width = painter.width(before, kStyle);
  if (selected_)
    painter.canvas.roundedRect({start.x - 3, start.y - 17, width + 6, 34}, 5, kGold);
  painter.text(before + after, start, kStyle);
  painter.canvas.line(start + Point{width + 1, -15}, start + Point{width + 1, 15}, 2.5, kCoral);
}

} // namespace pcat::ui
