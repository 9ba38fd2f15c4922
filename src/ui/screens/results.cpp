#include "ui/screens/menu_screen.hpp"
#include "ui/screens/play.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using game::button;
using game::Eligibility;
using game::Icon;
using game::Medal;
using Kind = game::Course::Kind;

constexpr view::TextStyle kFigure{.size = 56, .colour = kInk, .align = Align::centre};
constexpr view::TextStyle kSmall{.size = 18, .colour = kMuted, .align = Align::centre};

/// A player may still be flapping as the card comes up, and that must not choose from it.
constexpr double kDeafSeconds = 0.4;

// The fish pop up one by one, and then the medal.
constexpr double kFishSeconds = 0.22;
constexpr double kMedalAt = 0.9;
constexpr double kSettledAt = 2;

void drawPortrait(view::Canvas& canvas, Point centre, double seconds) {
  canvas.circle(centre, 52, view::mix(kCream, kGold, 0.5));
  view::drawSittingCat(canvas, centre + Point{8, 4}, 56, seconds);
}

/// After a goal, a death in endless mode, or the end of a replay.
class Results : public MenuScreen {
public:
  Results(Shell& shell, Play& play)
      : MenuScreen(shell, {.width = 540, .top = 176, .help = false}), play_(play),
        run_(play.session().run()), course_(play.course()), medal_(medal()), remark_(remark()) {
    if (play.recordKeeper().record() || medal_ != Medal::none)
      shell.sound().play(play.recordKeeper().record() ? audio::Cue::record : audio::Cue::medal);
  }

  std::string title() const override {
    if (course_.replay || course_.kind == Kind::endless)
      return heading();
    if (play_.recordKeeper().record())
      return "Level complete: a new best";
    return best_ ? "Level complete: the best is " + game::clockText(*best_) : "Level complete";
  }

  /// The keys for retrying and rewinding still do what they did a moment ago.
  bool press(const game::Control& control) override {
    if (seconds_ < kDeafSeconds && shell_.bindings.triggers(control, game::Action::jump) &&
        game::menuKeyOf(control) != game::MenuKey::up)
      return true;
    if (MenuScreen::press(control))
      return true;
    const bool retries = shell_.bindings.triggers(control, game::Action::retry);
    if (retries)
      again();
    else if (shell_.bindings.triggers(control, game::Action::rewind))
      shell_.screens.close();
    return retries;
  }

  void point(const Pointer& pointer) override {
    if (seconds_ >= kDeafSeconds)
      MenuScreen::point(pointer);
  }

  bool update(game::Duration elapsed, bool onTop) override {
    const bool moving = seconds_ < kSettledAt;
    seconds_ = std::min(seconds_ + game::toSeconds(elapsed), kSettledAt);
    return MenuScreen::update(elapsed, onTop) || moving;
  }

private:
  game::MenuItems items() override {
    const bool last = course_.index + 1 == std::ssize(formats::builtInLevels());
    game::MenuItems rows;
    if (!course_.replay && course_.kind == Kind::campaign)
      rows.push_back(button(Icon::play, last ? "Home to bed" : "Next level",
                            [this] { goOnFrom(shell_, course_); }));
    rows.push_back(
        button(Icon::again, course_.replay ? "Watch again" : "Play again", [this] { again(); }));
    if (!course_.replay)
      rows.push_back(button(Icon::film, "Save replay", [this] { play_.saveReplay(); }));
    rows.push_back(leaveButton(shell_, course_));
    rows.push_back(quitButton(shell_));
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
    const bool clean = play_.recordKeeper().eligibility() == Eligibility::clean;
    return clean ? game::medalFor(run_.ticks(), run_.level().info().par) : Medal::none;
  }

  /// How the run compares, or why it does not count.
  std::string remark() const {
    const Eligibility standing = play_.recordKeeper().eligibility();
    if (course_.replay) {
      const char* same = course_.replay->finalHash ? "It ended just as it was recorded." : "";
      return formats::endDifference(*course_.replay, run_.world()).value_or(same);
    }
    if (standing == Eligibility::retuned)
      return "The tuning was changed, so nothing is recorded.";
    if (course_.kind == Kind::endless)
      return standing != Eligibility::clean  ? "Played with help, so the score is not kept."
             : play_.recordKeeper().record() ? "A very good cat."
                                             : "Cats always land on their feet. One more go?";
    if (standing == Eligibility::assisted)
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

    drawPrizes(painter, middle);
    if (endless)
      painter.text(fmt::format("Seed {}", run_.level().info().endlessSeed.value_or(0)),
                   middle + Point{0, 86}, kSmall);
    painter.paragraph(remark_, middle + Point{0, 118}, area.width, kSmall, 2);
  }

  void drawPrizes(const Painter& painter, Point middle) const {
    const double seconds = shell_.settings.reducedMotion ? kSettledAt : seconds_;
    drawPortrait(painter.canvas, middle + Point{-180, 16}, seconds);
    if (medal_ != Medal::none && seconds >= kMedalAt) {
      drawMedal(painter, middle + Point{180, -2}, 64 * popped(seconds - kMedalAt), medal_);
      painter.text(game::nameOf(medal_), middle + Point{180, 60}, kSmall);
    }
    const auto all = static_cast<int>(run_.level().fish().size());
    const int caught = run_.world().fish;
    const int shown =
        seconds < kMedalAt ? std::min(caught, static_cast<int>(seconds / kFishSeconds)) : caught;
    drawCatch(painter, middle + Point{-catchWidth(38, all) / 2, 82}, 38, shown, all, kInk,
              popped(seconds - std::min(shown * kFishSeconds, kMedalAt)));
  }

  void drawComparison(const Painter& painter, Point at) const {
    view::TextStyle style = kSmall;
    std::string text;
    if (play_.recordKeeper().record() && play_.recordKeeper().eligibility() == Eligibility::clean) {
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
  double seconds_ = 0;
  std::optional<Tick> best_ = game::bestTime(course_, shell_.saves.progress());
};

} // namespace

void openResults(Shell& shell, Play& play) {
  shell.screens.open(std::make_shared<Results>(shell, play));
}

} // namespace pcat::ui
