#pragma once

#include "game/clock.hpp"
#include "game/input/action.hpp"

#include <functional>

namespace pcat::game {

/// The small picture at the start of a row.
enum class Icon : std::uint8_t {
  none,
  play,
  levels,
  endless,
  pencil,
  film,
  heart,
  gear,
  star,
  power,
  flag,
  again,
  bulb,
  skip,
  home,
  stopwatch,
  send,
  paste,
  save,
  bin,
  earlier,
  later,
  paw
};

/// One row of a menu: what it says and what it does. How it looks is up to the screen.
struct MenuItem {
  Icon icon = Icon::none;
  std::string label;
  std::string value;          ///< Shown beside the label.
  std::vector<Control> keys;  ///< Shown beside the label, each on a key cap.
  std::string help;           ///< Shown while it has the focus.
  std::optional<bool> on;     ///< Makes it a switch.
  std::optional<float> level; ///< Makes it a slider, from 0 to 1.
  std::function<void()> choose;
  std::function<void(int)> adjust;  ///< By -1 or 1.
  std::function<void(float)> slide; ///< To a level.

  /// A row that does nothing is a heading, and the focus passes over it.
  bool selectable() const { return choose || adjust; }
};

using MenuItems = std::vector<MenuItem>;

MenuItem button(std::string label, std::function<void()> choose, std::string help = {});
MenuItem button(Icon icon, std::string label, std::function<void()> choose, std::string help = {});

/// A switch for `value`, which must outlive it.
MenuItem toggle(std::string label, bool& value, std::string help = {});

MenuItem toggle(std::string label, bool on, const std::function<void()>& flip, std::string help);

struct Steps {
  int min;
  int max;
  int step;
  bool percent = false;
};

/// A slider for `value`, which must outlive it.
MenuItem slider(std::string label, int& value, Steps steps, std::string help = {});

/// A list of rows, one of which has the focus.
class Menu {
public:
  /// Screens describe their rows afresh whenever anything changes. The focus stays in place.
  void setItems(MenuItems items);

  /// Returns whether the key did anything.
  bool press(MenuKey key);

  /// Does nothing for a heading.
  void focusOn(int index);

  const MenuItems& items() const { return items_; }
  int focus() const { return focus_; }
  int size() const { return static_cast<int>(items_.size()); }

private:
  bool move(int direction);
  bool leap(int direction);

  MenuItems items_;
  int focus_ = 0;
};

/// Repeats a direction that is held in a menu. The system's own key repeat is off, and pads have
/// none.
class Repeater {
public:
  void press(Control control);
  void release(Control control);
  void stop() { held_.reset(); }

  /// Lets time pass, and returns the control if it is due again.
  std::optional<Control> advance(Duration elapsed);

private:
  std::optional<Control> held_;
  Duration wait_{};
};

} // namespace pcat::game
