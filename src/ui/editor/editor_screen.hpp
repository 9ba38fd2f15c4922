#pragma once

#include "ui/editor/hand.hpp"
#include "ui/editor/saving.hpp"
#include "ui/editor/sparks.hpp"
#include "ui/editor/test_play.hpp"

namespace pcat::ui {

/// The level editor. It hands input and time to its parts, each of which has one job, and carries
/// out the commands.
class EditorScreen : public Screen {
public:
  EditorScreen(EditorContext context, std::unique_ptr<editor::Document> document);

  bool press(game::Control control) override;
  void release(game::Control control) override { hand_.release(control); }
  void point(const Pointer& pointer) override;
  bool repeats(game::Control control) const override;
  bool keepsCursor() const override { return !playing_; }
  void interrupt() override;
  void activate() override;
  bool mayQuit() override;
  bool update(const Frame& frame) override;
  void draw(const DrawTarget& target) const override;
  std::string title() const override;
  audio::Tune tune() const override { return audio::tuneOf(view_.level().info().theme); }

  const Desk& desk() const { return desk_; }
  const Toolbar& toolbar() const { return toolbar_; }
  const Edges& edges() const { return edges_; }
  const Findings& findings() const { return findings_; }
  const LevelView& view() const { return view_; }
  const std::optional<TestPlay>& playing() const { return playing_; }

private:
  const Controls& controls() const { return workshop_.menus.controls; }

  void pressButton(const Toolbar::Button& button);
  void perform(Command command);
  void settle();
  void turnPiece(int by);
  void turnTool(int by);
  void copySelection();
  void pasteClip();
  void openMenu();
  void startPlaying(std::optional<CellPos> from);
  void stopPlaying();
  bool followDraft();

  EditorContext context_;
  const Workshop& workshop_ = context_.workshop;
  Desk desk_;
  LevelView view_{*desk_.document, context_.tuningChanges};
  Saving saving_{workshop_, *desk_.document};
  Toolbar toolbar_{desk_, controls()};
  Edges edges_{desk_};
  Findings findings_{desk_, view_};
  Hand hand_;
  Sparks sparks_;
  std::optional<TestPlay> playing_;
  CellPos trailOrigin_{};
  bool onTop_ = true;
};

} // namespace pcat::ui
