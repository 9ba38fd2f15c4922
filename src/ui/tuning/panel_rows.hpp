#pragma once

#include "game/menu.hpp"
#include "game/tuning/tuner.hpp"
#include "ui/tuning/tuning_export.hpp"

namespace pcat::ui {

/// What the tuning panel's rows say and do.
struct PanelRows {
  game::MenuItems items;
  std::vector<const Constant*> constants; ///< For each item, the one that it sets, or null.
};

/// The arguments must outlive the rows.
PanelRows panelRows(game::Tuner& tuner, TuningExport& exporter, bool& collisionView);

} // namespace pcat::ui
