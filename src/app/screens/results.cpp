#include "pcat/app/screens/menu_screen.hpp"
#include "pcat/app/screens/play.hpp"
#include "pcat/app/screens/screens.hpp"
#include "pcat/app/widgets/parts.hpp"
#include "pcat/view/emblems.hpp"

#include <fmt/core.h>

namespace pcat::app {
namespace {

using game::button;
using game::Medal;
using game::Standing;
using Kind = game::Course::Kind;

constexpr view::TextStyle kFigure{.size = 56, .colour = kInk, .align = Align::centre};
constexpr view::TextStyle kSmall{.size = 18, .colour = kMuted, .align = Align::centre};

void drawPortrait(view::Canvas& canvas, Point centre) {
  canvas.circle(centre, 52, view::mix(kCream, kGold, 0.5));
  view::drawSittingCat(canvas, centre + Point{8, 4}, 56, 0);
}

/// After a goal, a death in endless mode, or the end of a replay.
class Results : public MenuScreen {
public:
  Results(Shell& shell, Play& play)
      : MenuScreen(shell, {.width = 540, .top = 176}), play_(play), run_(play.session().run()),
        course_(play.course()), medal_(medal()), remark_(remark()) {
    if (play.referee().record() || medal_ != Medal::none)
      shell.sound().play(play.referee().record() ? audio::Cue::record : audio::Cue::medal);
  }

  std::string title() const override {
    if (course_.replay || course_.kind == Kind::endless)
      return heading();
    if (play_.referee().record())
      return "Level complete: a new best";
    return best_ ? "Level complete: the best is " + game::clockText(*best_) : "Level complete";
  }

  /// The keys for retrying and rewinding still do what they did a moment ago.
  bool press(const game::Control& control) override {
    if (MenuScreen::press(control))
      return true;
    const bool retries = shell_.bindings.triggers(control, game::Action::retry);
    if (retries)
      again();
    else if (shell_.bindings.triggers(control, game::Action::rewind))
      shell_.screens.close();
    return retries;
  }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    if (!course_.replay && course_.kind == Kind::campaign)
      rows.push_back(button("Onward", [this] { goOnFrom(shell_, course_); }));
    rows.push_back(button(course_.replay ? "Watch again" : "Play again", [this] { again(); }));
    if (!course_.replay)
      rows.push_back(button("Save replay", [this] { play_.saveReplay(); }));
    rows.push_back(leaveButton(shell_, course_));
    rows.push_back(button("Quit", [this] { shell_.quitting = true; }));
    return rows;
  }

  std::string heading() const override {
    if (course_.replay)
      return "End of the replay";
    if (course_.kind == Kind::endless)
      return "Bonk!";
    return medal_ == Medal::gold ? "Purrfect!" : "Level complete";
  }

  void back() override { goBackFrom(shell_, course_); }

  void again() {
    play_.restart();
    shell_.screens.close();
  }

  Medal medal() const {
    const bool clean = play_.referee().standing() == Standing::clean;
    return clean ? game::medalFor(run_.ticks(), run_.level().info().par) : Medal::none;
  }

  /// How the run compares, or why it does not count.
  std::string remark() const {
    const Standing standing = play_.referee().standing();
    if (course_.replay) {
      const char* same = course_.replay->finalHash ? "It ended just as it was recorded." : "";
      return formats::endDifference(*course_.replay, run_.world()).value_or(same);
    }
    if (standing == Standing::retuned)
      return "The tuning was changed, so nothing is recorded.";
    if (course_.kind == Kind::endless)
      return standing == Standing::clean ? "" : "Played with help, so the score is not kept.";
    if (standing == Standing::assisted)
      return "Finished with help: it counts, but sets no best time.";
    const Tick par = run_.level().info().par;
    if (par == 0 || medal_ == Medal::gold)
      return run_.world().fish < std::ssize(run_.level().fish())
                 ? "It still smells of fish round here…"
                 : "A very good cat.";
    const auto next = static_cast<Medal>(static_cast<int>(medal_) + 1);
    return fmt::format("{} takes {}", game::nameOf(next),
                       game::clockText(game::timeFor(next, par)));
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    const Point middle{area.centre().x, area.top + 38};
    const bool endless = course_.kind == Kind::endless;
    painter.text(endless ? std::to_string(run_.world().score) : game::clockText(run_.ticks()),
                 middle, kFigure);
    drawComparison(painter, middle + Point{0, 46});

    drawPortrait(painter.canvas, middle + Point{-180, 16});
    if (medal_ != Medal::none) {
      drawMedal(painter, middle + Point{180, -2}, 64, medal_);
      painter.text(game::nameOf(medal_), middle + Point{180, 60}, kSmall);
    }
    const auto fish = static_cast<int>(run_.level().fish().size());
    drawCatch(painter, middle + Point{-catchWidth(38, fish) / 2, 82}, 38, run_.world().fish, fish,
              kInk);
    if (endless)
      painter.text(fmt::format("--seed {} flies these pipes again",
                               run_.level().info().endlessSeed.value_or(0)),
                   middle + Point{0, 86}, kSmall);
    painter.paragraph(remark_, middle + Point{0, 118}, area.width, kSmall, 2);
  }

  void drawComparison(const Painter& painter, Point at) const {
    view::TextStyle style = kSmall;
    std::string text;
    if (play_.referee().record() && play_.referee().standing() == Standing::clean) {
      style.colour = kTeal;
      text = "New best!";
      for (const double side : {-62.0, 62.0})
        view::drawStar(painter.canvas, at + Point{side, 0}, 20, kGold);
    } else if (course_.kind == Kind::endless) {
      text = fmt::format("Best {}", shell_.saves.progress().endlessBest);
    } else if (best_) {
      text = "Best " + game::clockText(*best_);
    }
    painter.text(text, at, style);
  }

  Play& play_;
  const game::Run& run_;
  const game::Course& course_;
  Medal medal_;
  std::string remark_;
  std::optional<Tick> best_ = game::bestTime(course_, shell_.saves.progress());
};

} // namespace

void openResults(Shell& shell, Play& play) {
  shell.screens.open(std::make_shared<Results>(shell, play));
}

} // namespace pcat::app
