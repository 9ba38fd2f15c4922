#include "pcat/app/screens/menu_screen.hpp"
#include "pcat/app/screens/play.hpp"
#include "pcat/app/screens/screens.hpp"
#include "pcat/app/widgets/parts.hpp"

namespace pcat::app {
namespace {

using game::button;
using Kind = game::Course::Kind;

class Pause : public MenuScreen {
public:
  Pause(Shell& shell, Play& play) : MenuScreen(shell, {.top = 24, .rows = 10}), play_(play) {}

  std::string title() const override { return "Paused"; }

  bool press(const game::Control& control) override {
    if (MenuScreen::press(control))
      return true;
    const bool resumes = shell_.bindings.triggers(control, game::Action::pause);
    if (resumes)
      back();
    return resumes;
  }

  void surface() override {
    MenuScreen::surface();
    shell_.paused = true;
  }

  /// A level file is edited in another window, and the result must not hide behind the menu.
  void draw(view::Canvas& canvas, const view::Font& font, bool onTop) override {
    if (shell_.focused() || play_.course().kind != Kind::file)
      return MenuScreen::draw(canvas, font, onTop);
    const Painter painter{canvas, font};
    drawPrompts(painter, {painter.screen.centre().x, painter.screen.bottom() - 37}, Align::centre,
                {{"", "Paused. Saving the level's file reloads it."}});
  }

private:
  game::MenuItems items() override {
    const game::Course& course = play_.course();
    const bool playing = !course.replay;
    game::MenuItems rows{button("Resume", [this] { shell_.screens.close(); })};
    if (playing && course.kind != Kind::endless)
      rows.push_back(button("Retry from checkpoint", [this] { resumeTo(&Play::retry); }));
    rows.push_back(button("Restart", [this] { resumeTo(&Play::restart); }));
    if (playing && !course.level->goals().empty())
      rows.push_back(button("Show me", [this] { resumeTo(&Play::showMe); }));
    if (playing && course.kind == Kind::campaign)
      rows.push_back(button("Skip level", [this] { skip(shell_, play_.course()); }));
    if (playing) {
      rows.push_back(button("Save replay", [this] { play_.saveReplay(); }));
      rows.push_back(button("Assists", [this] { openAssists(shell_); }));
    }
    rows.push_back(button("Options", [this] { openOptions(shell_); }));
    rows.push_back(leaveButton(shell_, course));
    rows.push_back(button("Quit", [this] { shell_.quitting = true; }));
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    painter.label(play_.course().title(), {area.centre().x, area.top + 2}, area.width,
                  {.size = 18, .colour = kMuted, .align = Align::centre});
  }

  void resumeTo(void (Play::*action)()) {
    (play_.*action)();
    shell_.screens.close();
  }

  static void skip(Shell& shell, const game::Course& course) {
    game::skipLevel(course, shell.saves);
    goOnFrom(shell, course);
  }

  Play& play_;
};

} // namespace

void openPause(Shell& shell, Play& play) {
  shell.sound().play(audio::Cue::pause);
  shell.screens.open(std::make_shared<Pause>(shell, play));
}

} // namespace pcat::app
