#pragma once

#include "ui/editor/desk.hpp"

namespace pcat::ui {

/// The four handles on a level's edges. Dragging one moves that edge, and a click adds a strip.
class Edges {
public:
  /// `desk` must outlive it.
  explicit Edges(Desk& desk) : desk_(desk) {}

  /// Takes hold of the handle under the pointer, and returns whether there is one.
  bool grab();
  void drag();
  void letGo();

  /// The edge goes back to where it was.
  void cancel();

  bool held() const { return held_.has_value(); }
  bool pointedAt() const { return sideAtPointer().has_value(); }

  /// `side` is the step that leads out of the level there.
  Rect handleOf(CellPos side) const;

  /// Shades all that is outside the level, and draws its frame and the handles.
  void draw(const Painter& painter) const;

private:
  struct Hold {
    CellPos side;
    CellPos from; ///< The cell under the pointer, as the level was then.
    int grown = 0;
    bool dragged = false;
  };

  std::optional<CellPos> sideAtPointer() const;
  void grow(Hold& hold, int cells);

  Desk& desk_;
  std::optional<Hold> held_;
};

} // namespace pcat::ui
