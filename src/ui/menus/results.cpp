#include "ui/menus/menus.hpp"
#include "ui/menus/run_summary.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using game::Action;
using game::button;
using game::Icon;
using game::Medal;
using text::tr;

constexpr view::TextStyle kFigure{.size = 56, .colour = kInk, .align = Align::centre};
constexpr view::TextStyle kSmall{.size = 18, .colour = kMuted, .align = Align::centre};

/// Nobody has read the card this soon, so a jump key or a click was meant for the cat.
constexpr double kTooSoonSeconds = 0.5;

// The fish pop up one by one, and then the medal.
constexpr double kFishSeconds = 0.22;
constexpr double kMedalAt = 0.9;
constexpr double kSettledAt = 2;

std::string onwardLabel(const game::Course& course) {
  const formats::Pack& pack = *course.pack;
  const formats::PackLevel& level = pack.levels[course.index];
  if (level.night || (pack.after(course.index) < 0 && !pack.isCampaign()))
    return tr("Choose another level");
  if (pack.after(course.index) < 0)
    return tr("Wake up");
  const bool home = pack.isCampaign() && level.climax && level.theme == Theme::attic;
  return home ? tr("Home to bed") : tr("Next level");
}

/// After a goal, a death in endless mode, or the end of a replay.
class Results : public MenuScreen {
public:
  Results(const MenuContext& context, CurrentRun& run, const RunSummary& summary)
      : MenuScreen(context,
                   {.width = 540, .top = summary.earlier.empty() ? 186.0 : 212.0, .help = false}),
        run_(run), summary_(summary) {
    if (summary_.newBest)
      context.speaker.play(audio::Cue::record);
    else if (summary_.medal != Medal::none)
      context.speaker.play(audio::Cue::medal);
  }

  std::string title() const override { return summary_.title; }

  /// The keys for retrying and rewinding still do what they did a moment ago.
  bool press(game::Control control) override {
    if (meantForTheCat(control) || MenuScreen::press(control))
      return true;
    if (triggers(control, Action::retry))
      playAgain();
    else if (triggers(control, Action::rewind))
      context_.navigator.close();
    else
      return false;
    return true;
  }

  void point(const Pointer& pointer) override {
    if (pointer.kind == Pointer::Kind::pressed && (mashing() || seconds_ < kTooSoonSeconds))
      run_.mashGuard().notePress();
    else
      MenuScreen::point(pointer);
  }

  bool repeats(game::Control) const override { return !mashing(); }

  bool update(const Frame& frame) override {
    const bool changing = seconds_ < kSettledAt || dimmed_ != mashing();
    seconds_ = std::min(seconds_ + game::toSeconds(frame.elapsed), kSettledAt);
    dimmed_ = mashing();
    return MenuScreen::update(frame) || changing;
  }

  void draw(const DrawTarget& target) const override {
    MenuScreen::draw(target);
    if (dimmed_)
      Painter{target}.canvas.rect(listArea(), view::faded(kCream, 0.6));
  }

private:
  bool mashing() const { return run_.mashGuard().mashing(); }

  bool triggers(game::Control control, Action action) const {
    return context_.controls.bindings.triggers(control, action);
  }

  /// A player who is still hopping or flapping does not choose from the card by accident. Keys that
  /// the cat has no use for, such as Enter, always work.
  bool meantForTheCat(game::Control control) {
    const bool tooSoon =
        seconds_ < kTooSoonSeconds && game::menuKeyOf(control) != game::MenuKey::up;
    if (triggers(control, Action::jump) && (mashing() || tooSoon)) {
      run_.mashGuard().notePress();
      return true;
    }
    const auto holdsButton = [&](const Button& each) {
      const std::optional<Action> action = game::actionOf(each);
      return action && triggers(control, *action);
    };
    return mashing() && (triggers(control, Action::rewind) ||
                         std::any_of(kButtons.begin(), kButtons.end(), holdsButton));
  }

  game::MenuItems items() override {
    const game::Course& course = run_.course();
    game::MenuItems rows;
    if (!course.replay && course.pack)
      rows.push_back(button(Icon::play, onwardLabel(course),
                            [this] { context_.navigator.goOnFrom(run_.course()); }));
    rows.push_back(button(Icon::again, course.replay ? tr("Watch again") : tr("Play again"),
                          [this] { playAgain(); }));
    if (!course.replay)
      rows.push_back(button(Icon::film, tr("Save replay"), [this] { run_.saveReplay(); }));
    rows.push_back(leaveButton(course));
    rows.push_back(quitButton());
    return rows;
  }

  std::string heading() const override { return summary_.heading; }
  void back() override { context_.navigator.goBackFrom(run_.course()); }

  void playAgain() {
    run_.restart();
    context_.navigator.close();
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point middle{area.centre().x, area.top + 38};
    painter.label(summary_.figure, middle, 250, kFigure);
    drawComparison(painter, middle + Point{0, 46});
    drawPrizes(painter, middle);
    painter.label(summary_.livesLost, middle + Point{-186, 84}, 120, kSmall);
    painter.label(summary_.seed, middle + Point{0, 86}, area.width, kSmall);
    painter.paragraph(summary_.remark, middle + Point{0, 116}, area.width, kSmall, 2);
    painter.label(summary_.earlier, middle + Point{0, 158}, area.width, kSmall);
  }

  void drawComparison(const Painter& painter, Point at) const {
    view::TextStyle style = kSmall;
    if (summary_.newBest)
      style.colour = kTeal;
    const double width = painter.label(summary_.comparison, at, 260, style);
    if (summary_.newBest)
      for (const double side : {-1.0, 1.0})
        view::drawStar(painter.canvas, at + Point{side * (width / 2 + 19), 0}, 20, kGold);
  }

  void drawPrizes(const Painter& painter, Point middle) const {
    const double seconds = context_.settings.reducedMotion ? kSettledAt : seconds_;
    const Point portrait = middle + Point{-186, 16};
    painter.canvas.circle(portrait, 52, view::mix(kCream, kGold, 0.5));
    view::drawSittingCat(painter.canvas, portrait + Point{8, 4}, 56, seconds,
                         context_.settings.coat);
    if (summary_.deathless && seconds >= kMedalAt)
      drawDeathlessBadge(painter, portrait + Point{38, 38}, 34 * popScale(seconds - kMedalAt));

    if (summary_.medal != Medal::none && seconds >= kMedalAt) {
      drawMedal(painter, middle + Point{186, -2}, 64 * popScale(seconds - kMedalAt),
                summary_.medal);
      painter.label(medalName(summary_.medal), middle + Point{186, 60}, 104, kSmall);
    }

    int shown = summary_.caught;
    if (seconds < kMedalAt)
      shown = std::min(shown, static_cast<int>(seconds / kFishSeconds));
    drawFishRow(painter, middle + Point{-fishRowWidth(38, summary_.fish) / 2, 82}, 38, shown,
                summary_.fish, kInk, popScale(seconds - std::min(shown * kFishSeconds, kMedalAt)));
  }

  CurrentRun& run_;
  RunSummary summary_;
  double seconds_ = 0;
  bool dimmed_ = false; ///< The rows are pale while they ignore the jump keys.
};

} // namespace

SharedScreen makeResults(const MenuContext& context, CurrentRun& run,
                         const formats::Progress& progress) {
  return std::make_shared<Results>(context, run, summaryOf(run, progress));
}

} // namespace pcat::ui
