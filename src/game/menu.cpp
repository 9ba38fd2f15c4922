#include "game/menu.hpp"

#include <algorithm>
#include <cmath>

namespace pcat::game {

MenuItem button(std::string label, std::function<void()> choose, std::string help) {
  return button(Icon::none, std::move(label), std::move(choose), std::move(help));
}

MenuItem button(Icon icon, std::string label, std::function<void()> choose, std::string help) {
  return {.icon = icon,
          .label = std::move(label),
          .help = std::move(help),
          .choose = std::move(choose)};
}

MenuItem toggle(std::string label, bool& value, std::string help) {
  return toggle(
      std::move(label), value, [&value] { value = !value; }, std::move(help));
}

MenuItem toggle(std::string label, bool on, const std::function<void()>& flip, std::string help) {
  return {.label = std::move(label),
          .value = on ? text::trIn("switch", "On") : text::trIn("switch", "Off"),
          .help = std::move(help),
          .on = on,
          .choose = flip,
          // Left is off and right is on, so a held arrow cannot make it flutter.
          .adjust = [on, flip](int by) {
            if (on != (by > 0))
              flip();
          }};
}

MenuItem slider(std::string label, int& value, Steps steps, std::string help) {
  const auto range = static_cast<float>(steps.max - steps.min);
  const auto set = [&value, steps](int to) { value = std::clamp(to, steps.min, steps.max); };
  return {.label = std::move(label),
          .value =
              steps.percent ? text::tr("{number}%", {{"number", value}}) : std::to_string(value),
          .help = std::move(help),
          .level = static_cast<float>(value - steps.min) / range,
          .adjust = [&value, set, steps](int by) { set(value + by * steps.step); },
          .slide =
              [set, steps, range](float level) {
                const long count = std::lround(level * range / static_cast<float>(steps.step));
                set(steps.min + static_cast<int>(count) * steps.step);
              }};
}

void Menu::setItems(MenuItems items) {
  items_ = std::move(items);
  focus_ = std::max(0, std::min(focus_, size() - 1));
  if (!items_.empty() && !items_[focus_].selectable())
    move(1);
}

bool Menu::press(MenuKey key) {
  if (items_.empty())
    return false;
  const MenuItem item = items_[focus_]; // A copy: what it does may replace the rows.
  if (key == MenuKey::up || key == MenuKey::down)
    return move(key == MenuKey::up ? -1 : 1);
  if (key == MenuKey::previous || key == MenuKey::next)
    return leap(key == MenuKey::previous ? -1 : 1);
  if ((key == MenuKey::left || key == MenuKey::right) && item.adjust) {
    item.adjust(key == MenuKey::left ? -1 : 1);
    return true;
  }
  if (key == MenuKey::confirm && item.choose) {
    item.choose();
    return true;
  }
  return false;
}

void Menu::focusOn(int index) {
  if (index >= 0 && index < size() && items_[index].selectable())
    focus_ = index;
}

bool Menu::move(int direction) {
  const int from = focus_;
  for (int distance = 1; distance < size() && focus_ == from; ++distance)
    focusOn((from + direction * distance + size()) % size());
  return focus_ != from;
}

/// To the first row under the next heading that way.
bool Menu::leap(int direction) {
  const int from = focus_;
  for (int distance = 1; distance < size() && focus_ == from; ++distance) {
    const int index = (from + direction * distance + size()) % size();
    if (index == 0 || !items_[index - 1].selectable())
      focusOn(index);
  }
  return focus_ != from;
}

void Repeater::press(Control control) {
  const auto key = menuKeyOf(control);
  held_.reset();
  if (key && *key <= MenuKey::right)
    held_ = control;
  wait_ = std::chrono::milliseconds{380};
}

void Repeater::release(Control control) {
  if (held_ == control)
    stop();
}

std::optional<Control> Repeater::advance(Duration elapsed) {
  if (!held_)
    return std::nullopt;
  // A stall is not a long hold.
  wait_ -= std::min(elapsed, Clock::kLongestFrame);
  if (wait_ > Duration{})
    return std::nullopt;
  wait_ = std::chrono::milliseconds{65};
  return held_;
}

} // namespace pcat::game
