#include "game/progress/campaign.hpp"
#include "ui/menus/menus.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using text::tr;

class Ending : public MenuScreen {
public:
  Ending(const MenuContext& context, const formats::Progress& progress)
      : MenuScreen(context, {.width = 680, .top = 372, .help = false}),
        tally_(game::tallyOf(game::levelRecords(formats::campaign(), progress))) {}

  std::string title() const override { return tr("Home at last"); }

  bool update(const Frame& frame) override {
    seconds_ += context_.settings.reducedMotion ? 0 : game::toSeconds(frame.elapsed);
    return MenuScreen::update(frame);
  }

private:
  game::MenuItems items() override {
    return {
        pageButton(game::Icon::star, tr("Credits"), Page::credits),
        game::button(game::Icon::home, tr("Title screen"), [this] { context_.navigator.close(); })};
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point cat{area.centre().x, area.top + 104};
    drawNap(painter.canvas, cat);
    painter.paragraph(
        tr("Through the garden, over the roofs, down the chimney and as far as the Moon, "
           "and back in time for breakfast. Thank you for playing."),
        cat + Point{0, 106}, area.width - 40, {.size = 20, .colour = kInk, .align = Align::centre},
        3);

    const view::TextStyle figure{.size = 22, .colour = kInk};
    const Point row = cat + Point{0, 204};
    painter.label(livesLostText(tally_.deaths), row + Point{0, 36}, area.width,
                  {.size = 18, .colour = kMuted, .align = Align::centre});
    drawTick(painter, row + Point{-250, 0}, 24, kTeal);
    painter.text(fractionText(tally_.finished, tally_.levels), row + Point{-226, 0}, figure);
    view::drawFish(painter.canvas, row + Point{-48, 0}, 34);
    painter.text(fractionText(tally_.caught, tally_.fish), row + Point{-22, 0}, figure);
    drawMedal(painter, row + Point{158, -2}, 30, game::Medal::gold);
    painter.text(fractionText(tally_.golds, tally_.levels), row + Point{184, 0}, figure);
  }

  /// The cat on its cushion, with hearts drifting up.
  void drawNap(view::Canvas& canvas, Point cat) const {
    canvas.circle(cat + Point{0, -12}, 92, view::mix(kCream, kGold, 0.35));
    canvas.roundedRect({cat.x - 104, cat.y + 44, 208, 40}, 20, view::darker(kCoral, 0.15));
    canvas.roundedRect({cat.x - 104, cat.y + 40, 208, 34}, 17, kCoral);
    view::drawSittingCat(canvas, cat, 110, seconds_, context_.settings.coat);
    for (int heart = 0; heart < 6; ++heart) {
      const double age = std::fmod(seconds_ / 4 + heart / 6.0, 1);
      const double x = (heart % 2 == 0 ? -1 : 1) * (120 + 22 * heart + 10 * std::sin(age * 8));
      view::drawHeart(canvas, cat + Point{x, 60 - 150 * age}, 18 + 10 * age,
                      view::mix(kCream, kCoral, std::sin(age * view::kPi)));
    }
  }

  game::Tally tally_;
  double seconds_ = 0;
};

} // namespace

SharedScreen makeEnding(const MenuContext& context, const formats::Progress& progress) {
  return std::make_shared<Ending>(context, progress);
}

} // namespace pcat::ui
