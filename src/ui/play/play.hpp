#pragma once

#include "ui/play/hud.hpp"
#include "ui/play/level_picture.hpp"
#include "ui/play/reloader.hpp"
#include "ui/play/route_finder.hpp"
#include "ui/play/sling.hpp"
#include "ui/screen/navigator.hpp"
#include "ui/screen/screen.hpp"
#include "ui/screen/speaker.hpp"
#include "ui/tuning/tuning_panel.hpp"

namespace pcat::ui {

/// A level being played or watched. It hands input and time to its parts, each of which has one
/// job. The cat's own presses do not come through `press`: they wait in the latch for a tick.
class Play : public Screen, public CurrentRun {
public:
  struct Context {
    Navigator& navigator;
    Speaker& speaker;
    Toasts& toasts;
    const Controls& controls;
    game::Latch& latch;
    game::Pads& pads;
    const formats::Settings& settings;
    formats::Saves& saves;
    std::vector<Override>& tuningChanges;
    bool& keepsHeights;
    const game::CommonOptions& options;
  };

  Play(const Context& context, game::Course course);

  bool press(game::Control control) override;
  void point(const Pointer& pointer) override;
  bool repeats(game::Control control) const override { return panel_ && panel_->takes(control); }
  void interrupt() override;
  void activate() override;
  void leave() override { attempt_.keepPlace(); }
  bool update(const Frame& frame) override;
  void draw(const DrawTarget& target) const override;
  std::string title() const override;
  audio::Tune tune() const override { return audio::tuneOf(attempt_.run().level()); }

  const game::Course& course() const override { return attempt_.course(); }
  const game::Session& session() const override { return attempt_.session(); }
  const game::RecordKeeper& recordKeeper() const override { return attempt_.recordKeeper(); }
  const formats::Progress& progressBefore() const override { return progressBefore_; }
  game::MashGuard& mashGuard() override { return mashGuard_; }
  void retry() override { context_.latch.tap(game::Action::retry); }
  void restart() override;
  void showMe() override;
  void saveReplay() override;

  PlayMode mode() const { return {collisionView_, frozen_, routeFinder_.searching()}; }
  const Hud& hud() const { return hud_; }
  std::string loadError() const { return reloader_.error(); }

private:
  bool pressTool(game::Control control);
  void pause();
  void togglePanel();
  bool reloadIfSaved(game::Duration elapsed);
  void showResults();
  void awaitResults(game::Duration elapsed);
  void passTime(game::Duration elapsed);
  void takeTicks(int count);
  void layOut(view::Size window, double seconds);
  bool showsPauseButton() const;

  Context context_;
  Attempt attempt_;
  LevelPicture picture_;
  Hud hud_;
  Reloader reloader_;
  RouteFinder routeFinder_;
  Sling sling_;
  std::optional<TuningPanel> panel_;
  game::Clock clock_;
  game::MashGuard mashGuard_;
  formats::Progress progressBefore_ = context_.saves.progress();

  game::Duration sinceEnd_{};
  int glanceDown_ = 0;
  bool onTop_ = true;
  bool collisionView_ = false;
  bool frozen_ = false;
};

} // namespace pcat::ui
