#include "game/progress/campaign.hpp"
#include "ui/menus/menus.hpp"
#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

using game::button;
using game::Icon;
using text::tr;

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

bool hasWon(const formats::Progress& progress) {
  return std::ranges::any_of(progress.levels,
                             [](const auto& level) { return level.second.finished; });
}

class Title : public MenuScreen {
public:
  Title(const MenuContext& context, const formats::Saves& saves)
      : MenuScreen(context, {.rowHeight = hasWon(saves.progress()) ? 42.0 : 48.0}), saves_(saves) {}

  std::string title() const override { return tr("Title screen"); }

  bool update(const Frame& frame) override {
    seconds_ += context_.settings.reducedMotion ? 0 : game::toSeconds(frame.elapsed);
    return MenuScreen::update(frame);
  }

  /// There is no "Back" button here, so a click in its corner is for the rows.
  void point(const Pointer& pointer) override {
    if (pointer.kind == Pointer::Kind::back)
      back();
    else
      refresh(list_.point(pointer));
  }

  void draw(const DrawTarget& target) const override {
    const Painter painter{target};
    const Rect card = listArea().grown(16);
    drawLogo(painter.canvas, {card.centre().x, card.top - 108}, seconds_);
    drawCard(painter, card);
    list_.draw(painter);
    drawChoosePrompt(painter, context_.controls);
  }

private:
  Rect listArea() const override {
    return {screen_.centre().x - 554, screen_.centre().y - 150, 368, list_.height(11)};
  }

  game::MenuItems items() override {
    const formats::Progress& progress = saves_.progress();
    const int next = game::levelToContinue(*formats::campaign(), progress);
    const bool begun = !progress.lastLevel.empty();
    game::MenuItem first = button(Icon::play, begun ? tr("Continue") : tr("Play"),
                                  [this] { context_.navigator.goToCampaign(); });
    if (begun)
      first.value = tr("Level {number}", {{"number", next + 1}});
    game::MenuItem endless =
        button(Icon::endless, tr("Endless"), [this] { context_.navigator.goToEndless(); });
    if (progress.endlessBest > 0)
      endless.value = tr("Best {score}", {{"score", progress.endlessBest}});

    game::MenuItems rows{first,
                         pageButton(Icon::levels, tr("Levels"), Page::levels),
                         endless,
                         pageButton(Icon::pencil, tr("Your levels"), Page::ownLevels),
                         pageButton(Icon::film, tr("Replays"), Page::replays),
                         pageButton(Icon::heart, tr("Assists"), Page::assists),
                         pageButton(Icon::gear, tr("Options"), Page::options),
                         pageButton(Icon::star, tr("Credits"), Page::credits),
                         quitButton()};
    // A newcomer has no use for these yet.
    if (hasWon(progress))
      rows.insert(rows.begin() + 2, {pageButton(Icon::stopwatch, tr("Speedrun"), Page::speedruns),
                                     pageButton(Icon::paw, tr("Coats"), Page::coats)});
    return rows;
  }

  /// There is nothing behind the title, so going back leads to Quit without choosing it.
  void back() override { list_.menu.focusOn(list_.menu.size() - 1); }

  const formats::Saves& saves_;
  double seconds_ = 0;
};

} // namespace

SharedScreen makeTitle(const MenuContext& context, const formats::Saves& saves) {
  return std::make_shared<Title>(context, saves);
}

} // namespace pcat::ui
