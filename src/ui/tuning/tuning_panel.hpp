#pragma once

#include "game/input/bindings.hpp"
#include "game/run/forecast.hpp"
#include "game/run/solver_job.hpp"
#include "ui/widgets/menu_list.hpp"
#include "ui/widgets/toasts.hpp"
#include <filesystem>

namespace pcat::ui {

/// Every constant on a slider, beside the running game.
///
/// The arrows and the D-pad work the panel, while the other keys and the stick still move the cat.
class TuningPanel {
public:
  struct Context {
    std::vector<Override>& changes;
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

  /// Follows the run's level and tuning. Returns whether the panel looks different.
  bool update(const game::Run& run, game::Duration elapsed);

  /// Moves to the other side of the screen if it hides the cat. Returns the part that is left.
  Rect place(const Rect& screen, Point cat);

  void draw(const Painter& painter, bool onPad) const;

  /// The jump arc, drawn from this cat the way that it faces.
  std::vector<Vec> arcFrom(const Cat& cat) const;

  /// Where the search got to, if it found no way to the goal.
  const std::vector<bool>* reached() const;

private:
  game::MenuItems items();
  game::MenuItem presetItem();
  game::MenuItem sliderFor(const Constant& constant);
  void copyLines();
  void react(MenuList::Sound sound);
  void drawVerdict(const Painter& painter, const Rect& area) const;

  Context context_;
  TuningSheet sheet_;
  MenuList list_{32};
  Rect card_;
  bool onLeft_ = false;
  bool hasArrows_ = true;
  bool listedCollisionView_ = false;

  // What the arc and the verdict are about.
  game::SharedLevel level_;
  Tuning tuning_{};
  game::JumpArc arc_;
  game::SolverJob job_;
  std::optional<solver::Result> verdict_;
};

} // namespace pcat::ui
