#pragma once

#include "game/run/course.hpp"
#include "game/run/session.hpp"
#include "ui/screen/controls.hpp"
#include "ui/widgets/painter.hpp"
#include "view/stage.hpp"

namespace pcat::ui {

/// What each sign in the course says, in the player's language and with their controls.
std::vector<std::string> signTexts(const game::Course& course, const Level& level,
                                   const Controls& controls);

/// Which way the player asks to look. See `Glance::down`.
int glanceOf(const game::Buttons& buttons, std::optional<game::Offset> stick);

/// The level as the player sees it, with the ghost and the ball's line of flight.
class LevelPicture {
public:
  /// What may change from one frame to the next.
  struct Look {
    view::Options options;
    view::Size window;
    double blend = 1; ///< How far the picture is from the last tick but one to the last.
    bool ghost = true;
    int glanceDown = 0; ///< See `Glance::down`.
  };

  /// All three must outlive it.
  LevelPicture(const game::Course& course, const game::Session& session, const Controls& controls);

  void notice(const Events& events) { stage_.notice(events); }

  /// For a restart: drops the particles, and cuts to the cat.
  void reset() { stage_.reset(); }

  /// The bindings may have changed.
  void rewriteSigns() { signsFor_.reset(); }

  /// Moves the camera and the animations on.
  void update(const Look& look, double seconds);

  /// Adds the ghost and the line of flight to `overlay`.
  void draw(const DrawTarget& target, view::Overlay overlay) const;

  Cat cat() const { return momentOf(session_.run()).cat(); }

  /// In a `Painter`'s units.
  Point catOnScreen() const;

private:
  view::Moment momentOf(const game::Run& run) const;

  const game::Course& course_;
  const game::Session& session_;
  const Controls& controls_;
  game::SharedLevel level_; ///< Kept alive for the stage.
  view::Stage stage_;
  Look look_;
  std::vector<Vec> flight_;              ///< Of the shot that is being aimed.
  std::optional<game::Device> signsFor_; ///< The device whose controls the signs name.
};

} // namespace pcat::ui
