#pragma once

#include "game/run/forecast.hpp"
#include "game/tuning/advisor.hpp"
#include "ui/tuning/constant_row.hpp"

// The parts of the tuning panel that only tell.
namespace pcat::ui {

/// The width that they are given.
constexpr double kReadoutWidth = 448;

/// A jump's height, its length and its time to the top.
void drawJumpFigures(const Painter& painter, const Rect& area, const game::JumpArc& arc);

void drawLevelVerdict(const Painter& painter, const Rect& area, bool hasGoal,
                      const game::Findings& findings);

/// A sentence, over one mark for each level.
void drawCampaignVerdict(const Painter& painter, const Rect& area, const game::Findings& findings);

/// The help of the row in focus and, if that row is a constant's, what its marks mean.
void drawHelp(const Painter& painter, const Rect& area, std::string_view help,
              const std::optional<SliderMarks>& marks, const game::Findings& findings);

} // namespace pcat::ui
