#include "game/progress/campaign.hpp"
#include "ui/screens/menu_screen.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/parts.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using game::button;
using game::Icon;

/// The game's name in strokes, about 300 units wide. The bowl of the "a" is a cat's face.
void drawLetters(view::Canvas& canvas, double width, Colour colour) {
  constexpr double kRadius = 33;
  canvas.ring({-105, 0}, kRadius, width, colour);
  canvas.line({-138, -34}, {-138, 66}, width, colour);
  canvas.arc({-12, 0}, kRadius, 0.8, view::kTurn - 0.8, width, colour);
  for (const double end : {-0.8, 0.8})
    canvas.circle(Point{-12, 0} + view::toward(end) * kRadius, width / 2, colour);

  canvas.circle({68, 0}, kRadius + width / 2, colour);
  canvas.line({101, 0}, {101, 34}, width, colour);
  for (const double side : {-1.0, 1.0}) {
    const Point tip{68 + side * 31, -49};
    canvas.line(tip, {68 + side * 32, -10}, width, colour);
    canvas.line(tip, {68 + side * 8, -30}, width, colour);
    canvas.circle({68 + side * 24, -32}, 9, colour);
  }

  canvas.line({146, -58}, {146, 12}, width, colour);
  canvas.line({131, -28}, {168, -28}, width, colour);
  canvas.arc({168, 12}, 22, 0.3, view::kPi, width, colour);
  canvas.circle(Point{168, 12} + view::toward(0.3) * 22, width / 2, colour);
}

void drawLogo(view::Canvas& canvas, Point centre, double seconds) {
  const view::Canvas::Local logo{canvas, centre - Point{26, 0}, 1};
  drawLetters(canvas, 29, kCream);
  drawLetters(canvas, 17, kInk);
  const bool blinking = std::fmod(seconds, 4) > 3.85;
  for (const double x : {54.0, 82.0}) {
    canvas.ellipse({x, -3}, {9, blinking ? 1.5 : 11}, kGold);
    canvas.ellipse({x + 1, -3}, {3.6, blinking ? 0.5 : 8}, kInk);
  }
  canvas.polygon({{63, 12}, {73, 12}, {68, 18}}, view::rgb(0xffb3b0));
}

class Title : public MenuScreen {
public:
  Title(Shell& shell, Scenery& scenery) : MenuScreen(shell, {}), scenery_(scenery) {}

  std::string title() const override { return "Title screen"; }

  bool update(game::Duration elapsed, bool onTop) override {
    seconds_ += shell_.settings.reducedMotion ? 0 : game::toSeconds(elapsed);
    return MenuScreen::update(elapsed, onTop);
  }

  void draw(view::Canvas& canvas, const view::Font& font, bool /*onTop*/) override {
    const Painter painter{canvas, font};
    const Point middle = painter.screen.centre();
    const Rect card{middle.x - 570, middle.y - 150, 400, list_.height(9) + 32};
    drawLogo(canvas, {card.centre().x, card.top - 108}, seconds_);
    drawCard(painter, card);
    list_.draw(painter, card.grown(-16));
    drawChoosePrompt(painter, shell_);
  }

private:
  game::MenuItems items() override {
    const formats::Progress& progress = shell_.saves.progress();
    const int next = game::levelToContinue(formats::builtInLevels(), progress);
    game::MenuItem first = button(Icon::play, progress.lastLevel.empty() ? "Play" : "Continue",
                                  [this, next] { goTo(shell_, game::campaignCourse(next)); });
    if (!progress.lastLevel.empty())
      first.value = fmt::format("Level {}", next + 1);
    game::MenuItem endless = button(Icon::endless, "Endless", [this] { goToEndless(shell_); });
    if (progress.endlessBest > 0)
      endless.value = fmt::format("Best {}", progress.endlessBest);

    return {
        first,
        button(Icon::levels, "Levels", [this, next] { openLevelSelect(shell_, scenery_, next); }),
        endless,
        button(Icon::pencil, "Your levels", [this] { openOwnLevels(shell_); }),
        button(Icon::film, "Replays", [this] { openReplays(shell_); }),
        button(Icon::heart, "Assists", [this] { openAssists(shell_); }),
        button(Icon::gear, "Options", [this] { openOptions(shell_); }),
        button(Icon::star, "Credits", [this] { openCredits(shell_); }),
        quitButton(shell_)};
  }

  /// There is nothing behind the title, so going back leads to Quit without choosing it.
  void back() override { list_.menu.focusOn(list_.menu.size() - 1); }

  Scenery& scenery_;
  double seconds_ = 0;
};

} // namespace

void openTitle(Shell& shell, Scenery& scenery) {
  shell.screens.open(std::make_shared<Title>(shell, scenery));
}

} // namespace pcat::ui
