#pragma once

#include "ui/editor/commands.hpp"
#include "ui/editor/desk.hpp"

namespace pcat::ui {

/// The editor's buttons, on their cards round the edge of the screen.
class Toolbar {
public:
  struct Button {
    Rect area;
    Command command;
    std::optional<std::size_t> slot; ///< If it is a piece's button, which has no command.
  };

  /// Both must outlive it.
  Toolbar(const Desk& desk, const Controls& controls) : desk_(desk), controls_(controls) {}

  void layOut();

  const std::vector<Button>& buttons() const { return buttons_; }
  const Button* buttonAt(Point point) const;
  bool covers(Point point) const;
  bool enabled(Command command) const;

  void draw(const Painter& painter) const;

  /// Names the button under the pointer. It goes over all else.
  void drawTip(const Painter& painter) const;

private:
  void addCard(Point corner, Point step, std::initializer_list<Command> commands);
  void addSlots();
  void addSelectionCard();
  bool isOn(const Button& button) const;
  void drawButton(const Painter& painter, const Button& button) const;
  void drawSlot(const Painter& painter, const Rect& area, std::size_t slot, bool on) const;
  void drawPlayButton(const Painter& painter, const Rect& area, bool pointed) const;
  void drawAdvice(const Painter& painter) const;

  const Desk& desk_;
  const Controls& controls_;
  std::vector<Rect> cards_;
  std::vector<Button> buttons_;
};

} // namespace pcat::ui
