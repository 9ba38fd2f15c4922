#pragma once

#include "ui/screen/controls.hpp"
#include "ui/screen/navigator.hpp"
#include "ui/screen/screen.hpp"
#include "ui/screen/speaker.hpp"
#include "ui/widgets/menu_list.hpp"

namespace pcat::ui {

/// What every menu uses. One that needs more takes it in its constructor.
struct MenuContext {
  Navigator& navigator;
  Speaker& speaker;
  const Controls& controls;
  const formats::Settings& settings;
};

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

  MenuScreen(const MenuContext& context, Layout layout)
      : context_(context), list_(layout.rowHeight), layout_(layout) {}

  bool press(game::Control control) override;
  void point(const Pointer& pointer) override;
  bool repeats(game::Control) const override { return true; }
  void activate() override;
  bool update(const Frame& frame) override;
  void draw(const DrawTarget& target) const override;

protected:
  virtual game::MenuItems items() = 0;
  virtual std::string heading() const { return title(); }
  virtual void drawTop(const Painter& /*painter*/, const Rect& /*area*/) const {}

  /// Where the rows go.
  virtual Rect listArea() const;

  /// Escape, a pad's B or the right mouse button.
  virtual void back();

  /// Makes the sound of what was done, and lists the items again.
  void refresh(MenuList::Sound sound = std::nullopt);

  /// A row that opens another menu.
  game::MenuItem pageButton(game::Icon icon, std::string label, Page page,
                            std::string help = {}) const;

  /// A row that goes back to the menu that `course` is chosen from. The course must outlive it.
  game::MenuItem leaveButton(const game::Course& course) const;

  game::MenuItem quitButton() const;

  MenuContext context_;
  MenuList list_;
  Rect screen_ = screenOf(Frame{}.window);

private:
  Rect card() const;

  Layout layout_;
  double arrival_ = 0; ///< From 0 to 1 as the card slides in.
};

void drawChoosePrompt(const Painter& painter, const Controls& controls);

/// The prompts at the foot of a menu: "Back" as a corner button, and "Choose".
void drawMenuFooter(const Painter& painter, const Controls& controls);

/// Whether the mouse asks to go back: by its right button, or by a click on "Back".
bool pointsBack(const Pointer& pointer, const Rect& screen);

} // namespace pcat::ui
