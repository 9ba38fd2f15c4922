#include "ui/menus/menus.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using game::button;
using game::Icon;
using text::tr;
using Kind = game::Course::Kind;

class Pause : public MenuScreen {
public:
  Pause(const MenuContext& context, CurrentRun& run)
      : MenuScreen(context, {.width = 500, .top = 34, .rows = 10, .rowHeight = 43}), run_(run) {}

  std::string title() const override { return tr("Paused"); }
  bool pausesMusic() const override { return true; }

  bool press(game::Control control) override {
    if (MenuScreen::press(control))
      return true;
    const bool resumes = context_.controls.bindings.triggers(control, game::Action::pause);
    if (resumes)
      back();
    return resumes;
  }

  /// A level file is edited in another window, and the result must not hide behind the menu.
  bool update(const Frame& frame) override {
    hidden_ = !frame.focused && run_.course().kind == Kind::file && !run_.course().replay;
    return MenuScreen::update(frame);
  }

  void draw(const DrawTarget& target) const override {
    if (!hidden_)
      return MenuScreen::draw(target);
    drawPrompts(Painter{target}, {screen_.centre().x, screen_.bottom() - kEdgeRow}, Align::centre,
                {{"", tr("Paused. Saving the level's file reloads it.")}});
  }

private:
  game::MenuItems items() override {
    const game::Course& course = run_.course();
    const Controls& controls = context_.controls;
    const bool playing = !course.replay;
    game::MenuItems rows{button(
        Icon::play, tr("Resume"), [this] { context_.navigator.close(); },
        controls.expand(tr("Slipped? Hold {rewind} to turn back time.")))};
    if (playing && course.kind != Kind::endless)
      rows.push_back(button(Icon::flag, tr("Retry from checkpoint"), closeAfter(&CurrentRun::retry),
                            controls.expand(tr("{retry} does the same while you play."))));
    rows.push_back(button(
        Icon::again, tr("Restart"), closeAfter(&CurrentRun::restart),
        controls.expand(
            course.speedrun
                ? tr("This level again, with the clock still running. {restart} does the same.")
                : tr("From the very beginning, with a fresh clock. {restart} does the same."))));
    if (playing && !course.level->goals().empty())
      rows.push_back(button(Icon::bulb, tr("Show me"), closeAfter(&CurrentRun::showMe),
                            tr("Watch a way from here, and take over when you like.")));
    if (course.speedrun)
      rows.push_back(button(
          Icon::stopwatch, tr("Restart the run"),
          [this, pack = course.pack, run = course.speedrun->afresh()] {
            context_.navigator.goOnWith(pack, run);
          },
          tr("From its first level, with a fresh clock.")));
    else if (playing && course.pack && !course.level->info().night)
      rows.push_back(button(
          Icon::skip, tr("Skip level"), [this] { context_.navigator.skip(run_.course()); },
          tr("Move on. You can come back at any time.")));
    if (playing) {
      rows.push_back(button(
          Icon::film, tr("Save replay"), [this] { run_.saveReplay(); },
          tr("Keep this run, to watch from the title screen.")));
      rows.push_back(pageButton(Icon::heart, tr("Assists"), Page::assists,
                                tr("A slower game, extra jumps, and more.")));
    }
    rows.push_back(
        pageButton(Icon::gear, tr("Options"), Page::options, tr("Sound, screen and controls.")));
    rows.push_back(leaveButton(course));
    rows.push_back(quitButton());
    return rows;
  }

  std::function<void()> closeAfter(void (CurrentRun::*request)()) {
    return [this, request] {
      (run_.*request)();
      context_.navigator.close();
    };
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const game::Run& run = run_.session().run();
    const auto fish = static_cast<int>(run.level().fish().size());
    const double y = area.top + 8;
    drawFishRow(painter, {area.left + 10, y}, fish > 3 ? 18 : 26, run.world().fish, fish, kMuted);
    painter.label(levelName(run_.course()), {area.centre().x, y}, area.width - 230,
                  {.size = 18, .colour = kInk, .align = Align::centre});
    painter.text(game::clockText(run.ticks()), {area.right() - 14, y},
                 {.size = 18, .colour = kMuted, .align = Align::right});
  }

  CurrentRun& run_;
  bool hidden_ = false;
};

} // namespace

SharedScreen makePause(const MenuContext& context, CurrentRun& run) {
  return std::make_shared<Pause>(context, run);
}

} // namespace pcat::ui
