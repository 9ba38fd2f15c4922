#pragma once

#include "game/progress/record_keeper.hpp"
#include "game/run/level_watch.hpp"
#include "ui/screens/tuning_panel.hpp"
#include "view/stage.hpp"

namespace pcat::ui {

/// A level being played or watched. This is where a key press becomes a tick, and a tick a picture:
/// see play_input.cpp, play.cpp and play_picture.cpp.
class Play : public Screen {
public:
  /// The mouse drawing a ball back, in a `Painter`'s units.
  struct Pull {
    Point from;
    Point to;
  };

  Play(Shell& shell, game::Course course);

  bool press(const game::Control& control) override;
  void point(const Pointer& pointer) override;
  void interrupt() override;
  void surface() override;
  bool update(game::Duration elapsed, bool onTop) override;
  void draw(view::Canvas& canvas, const view::Font& font, bool onTop) override;
  std::string title() const override { return course_.title(); }
  bool repeats(const game::Control& control) const override;

  // For the pause and results menus.
  void retry() { retrying_ = true; }
  void restart();
  void showMe();
  void saveReplay();

  const game::Course& course() const { return course_; }
  const game::Session& session() const { return session_; }
  const game::RecordKeeper& recordKeeper() const { return recordKeeper_; }

  // For the head-up display.
  bool searching() const { return searching_; }
  bool collisionView() const { return collisionView_; }
  bool frozen() const { return frozen_; }
  double secondsPlayed() const { return secondsPlayed_; }
  double secondsSinceFish() const { return secondsPlayed_ - fishCaughtAt_; }
  bool offersPause() const;
  const std::optional<Pull>& pull() const { return pull_; }
  std::string_view loadError() const;

private:
  TuningSheet sheet() const;
  void begin();
  void act(game::Action action);
  void stretch(Pull& drawn, const Pointer& pointer);
  void togglePanel();
  void takeTicks(int count);
  bool takeRoute();
  bool reloadIfSaved(game::Duration elapsed);
  void awaitResults(game::Duration elapsed);
  void drawLevel(view::Canvas& canvas, const view::Font& font, const view::Moment& moment);
  bool ended() const { return session_.run().over() || session_.watchedToTheEnd(); }

  Shell& shell_;
  game::Course course_;
  game::Session session_;
  game::RecordKeeper recordKeeper_;
  game::Clock clock_;
  view::Stage stage_;
  std::optional<game::LevelWatch> watch_;
  std::optional<TuningPanel> panel_;
  game::SolverJob guide_; ///< For "Show me".

  std::optional<Pull> pull_;
  Rect pauseButton_;
  std::optional<game::Device> signsFor_; ///< The device whose controls the signs name.
  game::Duration sinceEnd_{};
  game::Duration sinceLook_{}; ///< At the level's file.
  double unseenSeconds_ = 0;   ///< Since the last picture.
  double secondsPlayed_ = 0;
  double fishCaughtAt_ = 0;
  double pointedAt_ = 0; ///< When the mouse last moved.
  bool retrying_ = false;
  bool searching_ = false;
  bool collisionView_ = false;
  bool frozen_ = false;
};

} // namespace pcat::ui
