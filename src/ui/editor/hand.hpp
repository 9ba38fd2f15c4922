#pragma once

#include "game/input/pads.hpp"
#include "ui/editor/edges.hpp"
#include "ui/editor/findings.hpp"
#include "ui/editor/toolbar.hpp"
#include "ui/widgets/pointer.hpp"

namespace pcat::ui {

/// The editor's pointer, which the mouse or a pad moves. It finds what a press lands on, and
/// follows the drag.
class Hand {
public:
  /// All must outlive it.
  struct Context {
    Desk& desk;
    const Toolbar& toolbar;
    Edges& edges;
    Findings& findings;
    const Controls& controls;
    const game::Pads& pads;
    std::function<void(const Toolbar::Button&)> pressButton;
    std::function<void(CellPos)> openSettings;
  };

  explicit Hand(Context context) : context_(std::move(context)), desk_(context_.desk) {}

  void point(const Pointer& pointer);

  /// A pad's A and X stand for the mouse's buttons, and its D-pad moves by one cell. Returns
  /// whether the control is one of those.
  bool press(game::Control control);
  void release(game::Control control);

  /// Follows the stick, and scrolls. Returns whether anything moved.
  bool update(double seconds);

  /// Ends any drag, as if the button had come up.
  void letGo();

  /// Whether it points at the level, and not at a card or a handle.
  bool onLevel() const;

private:
  enum class Drag : std::uint8_t { none, tool, edge, view, minimap };

  void pressMain();
  void moveTo(Point point);
  void turnWheel(const Pointer& pointer);
  Point scrolling() const;

  Context context_;
  Desk& desk_;
  Drag drag_ = Drag::none;
  Tile pressedOn_ = Tile::air;
};

} // namespace pcat::ui
