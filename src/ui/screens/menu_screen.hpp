#pragma once

#include "ui/shell.hpp"
#include "ui/widgets/menu_list.hpp"

namespace pcat::ui {

/// A menu on a card. A new one only has to give its `title` and list its `items`.
class MenuScreen : public Screen {
public:
  struct Layout {
    double width = 460;
    double top = 0; ///< The height of what `drawTop` puts between the heading and the rows.
    int rows = 9;   ///< Any more scroll.
    double rowHeight = 48;
    bool help = true; ///< Leaves room for the help of the row in focus.
  };

  MenuScreen(Shell& shell, Layout layout)
      : shell_(shell), list_(layout.rowHeight), layout_(layout) {}

  bool press(const game::Control& control) override;
  void point(const Pointer& pointer) override;
  void surface() override;
  bool update(game::Duration elapsed, bool onTop) override;
  void draw(view::Canvas& canvas, const view::Font& font, bool onTop) override;
  bool repeats(const game::Control&) const override { return true; }

protected:
  virtual game::MenuItems items() = 0;
  virtual std::string heading() const { return title(); }
  virtual void drawTop(const Painter& /*painter*/, const Rect& /*area*/) {}

  /// Escape, a pad's B or the right mouse button.
  virtual void back();

  /// Makes the sound of what was done, and lists the items again.
  void react(MenuList::Sound sound);

  Shell& shell_;
  MenuList list_;

private:
  Layout layout_;
  double arrival_ = 0; ///< From 0 to 1 as the card slides in.
  Rect backButton_;
};

void drawChoosePrompt(const Painter& painter, const Shell& shell);

/// The prompts at the foot of a menu. Returns where a click means "back".
Rect drawMenuFooter(const Painter& painter, const Shell& shell);

} // namespace pcat::ui
