#pragma once

#include "ui/editor/desk.hpp"
#include "ui/screen/speaker.hpp"

namespace pcat::ui {

/// The little burst and the click with which each piece lands, or goes.
class Sparks {
public:
  /// Returns whether any show, or have just gone.
  bool update(const Desk& desk, Speaker& speaker, double seconds);

  void draw(const Painter& painter, const Viewport& viewport) const;

private:
  struct Burst {
    CellPos cell;
    bool erased;
    double age = 0;
  };

  std::vector<Burst> bursts_;
  editor::Draft seen_;
};

} // namespace pcat::ui
