#pragma once

#include "game/input/bindings.hpp"
#include "game/run/forecast.hpp"
#include "game/run/run.hpp"
#include "game/tuning/advisor.hpp"
#include "ui/tuning/constant_row.hpp"
#include "ui/tuning/panel_rows.hpp"
#include "ui/widgets/menu_list.hpp"

namespace pcat::ui {

/// Every constant on a slider, beside the running game, with what the solver makes of them.
///
/// The arrows and the D-pad work the panel, while the other keys and the stick still move the cat.
class TuningPanel {
public:
  /// All of it must outlive the panel.
  struct Context {
    std::vector<Override>& changes; ///< The player's, which lie over the level's own constants.
    bool& keepsHeights;
    const game::Bindings& bindings;
    Toasts& toasts;
    bool& collisionView; ///< Offered as a row, which is how a pad reaches it.
    std::function<void(audio::Cue)> playSound;
    std::filesystem::path tuningFolder;
  };

  explicit TuningPanel(Context context);

  /// Whether a control works the panel, and not the cat.
  bool takes(game::Control control) const;

  void press(game::Control control);

  /// Returns whether the pointer is over the panel.
  bool point(const Pointer& pointer);

  /// Follows the level that is being played. Returns whether the panel looks different.
  bool update(const game::Run& run, game::Duration elapsed);

  /// Lays it out, on the other side of the screen if it hides the cat. Returns the part left free.
  Rect place(const Rect& screen, Point cat);

  void draw(const Painter& painter, bool onPad) const;

  /// The arc of a jump from this cat, the way that it faces and in the zone that it is in.
  std::vector<Vec> arcFrom(const Cat& cat) const;

  /// Where the search got to, if it found no way to the goal.
  const std::vector<bool>* reached() const;

private:
  void react(MenuList::Sound sound);
  std::optional<SliderMarks> marksOf(int row) const;
  void drawRowAt(const Painter& painter, const Rect& row, int index, bool focused) const;
  void drawFoot(const Painter& painter, const Rect& area, bool onPad) const;

  Context context_;
  game::Tuner tuner_;
  TuningExport export_;
  game::Advisor advisor_;

  // The level and changes that were last asked about, and the answers.
  game::SharedLevel level_;
  solver::Changes asked_;
  game::JumpArc arc_;
  game::Findings findings_;

  MenuList list_{35};
  std::vector<const Constant*> rowConstants_;
  Rect card_;
  bool onLeft_ = false;
  bool hasArrows_ = true;
  bool listedCollisionView_ = false;
};

} // namespace pcat::ui
