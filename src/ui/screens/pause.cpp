#include "ui/screens/menu_screen.hpp"
#include "ui/screens/play.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

using game::button;
using game::Icon;
using Kind = game::Course::Kind;

class Pause : public MenuScreen {
public:
  Pause(Shell& shell, Play& play)
      : MenuScreen(shell, {.width = 500, .top = 34, .rows = 10, .rowHeight = 43}), play_(play) {}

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
    drawPrompts(painter, {painter.screen.centre().x, painter.screen.bottom() - kEdgeRow},
                Align::centre, {{"", "Paused. Saving the level's file reloads it."}});
  }

private:
  game::MenuItems items() override {
    const game::Course& course = play_.course();
    const bool playing = !course.replay;
    game::MenuItems rows{button(
        Icon::play, "Resume", [this] { shell_.screens.close(); },
        shell_.bindings.expand("Slipped? Hold {rewind} to turn back time.", shell_.device))};
    if (playing && course.kind != Kind::endless)
      rows.push_back(button(
          Icon::flag, "Retry from checkpoint", [this] { resumeTo(&Play::retry); },
          shell_.bindings.expand("{retry} does the same while you play.", shell_.device)));
    rows.push_back(button(
        Icon::again, "Restart", [this] { resumeTo(&Play::restart); },
        "From the very beginning, with a fresh clock."));
    if (playing && !course.level->goals().empty())
      rows.push_back(button(
          Icon::bulb, "Show me", [this] { resumeTo(&Play::showMe); },
          "Watch a way from here, and take over when you like."));
    if (playing && course.kind == Kind::campaign)
      rows.push_back(button(
          Icon::skip, "Skip level", [this] { skip(shell_, play_.course()); },
          "Move on. You can come back at any time."));
    if (playing) {
      rows.push_back(button(
          Icon::film, "Save replay", [this] { play_.saveReplay(); },
          "Keep this run, to watch from the title screen."));
      rows.push_back(button(
          Icon::heart, "Assists", [this] { openAssists(shell_); },
          "A slower game, extra jumps, and more."));
    }
    rows.push_back(button(
        Icon::gear, "Options", [this] { openOptions(shell_); }, "Sound, screen and controls."));
    rows.push_back(leaveButton(shell_, course));
    rows.push_back(quitButton(shell_));
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    const game::Run& run = play_.session().run();
    const auto fish = static_cast<int>(run.level().fish().size());
    const double y = area.top + 8;
    drawCatch(painter, {area.left + 10, y}, fish > 3 ? 18 : 26, run.world().fish, fish, kMuted);
    painter.label(play_.course().title(), {area.centre().x, y}, area.width - 230,
                  {.size = 18, .colour = kInk, .align = Align::centre});
    painter.text(game::clockText(run.ticks()), {area.right() - 14, y},
                 {.size = 18, .colour = kMuted, .align = Align::right});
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

} // namespace pcat::ui
