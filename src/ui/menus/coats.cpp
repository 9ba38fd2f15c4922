#include "game/progress/coats.hpp"
#include "game/progress/campaign.hpp"
#include "ui/menus/menus.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/cat/coats.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using game::kStarsForCoat;
using text::tr;

static_assert(view::kCoats.size() == kStarsForCoat.size());

class Coats : public MenuScreen {
public:
  Coats(const MenuContext& context, const formats::Progress& progress, formats::Settings& settings)
      : MenuScreen(context, {.width = 520, .top = 150, .rowHeight = 44}), settings_(settings),
        stars_(game::starsIn(progress)) {}

  std::string title() const override { return tr("Coats"); }

  bool update(const Frame& frame) override {
    seconds_ += settings_.reducedMotion ? 0 : game::toSeconds(frame.elapsed);
    return MenuScreen::update(frame);
  }

private:
  bool isEarned(int coat) const { return coat < game::coatsEarned(stars_); }

  game::MenuItems items() override {
    game::MenuItems rows;
    for (int coat = 0; coat < std::ssize(kStarsForCoat); ++coat) {
      const auto wear = [this, coat] {
        if (isEarned(coat))
          settings_.coat = coat;
      };
      game::MenuItem& row = rows.emplace_back(
          game::button(game::Icon::paw, coatName(coat), wear,
                       tr("A bronze medal has one star, a silver two and a gold three.")));
      if (coat == settings_.coat)
        row.value = text::trIn("coat", "Worn");
      else if (!isEarned(coat))
        row.value = text::trPlural("{count} more star", "{count} more stars",
                                   kStarsForCoat.at(coat) - stars_);
    }
    return rows;
  }

  /// The coat in focus can be tried on, earned or not.
  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point middle{area.centre().x, area.top + 66};
    const int coat = list_.menu.focus();
    painter.canvas.circle(middle, 68, view::mix(kCream, kGold, 0.4));
    view::drawSittingCat(painter.canvas, middle + Point{6, 10}, 84, seconds_, coat);
    if (!isEarned(coat))
      drawLock(painter, middle + Point{-124, 0}, 34, kMuted);
    view::drawStar(painter.canvas, middle + Point{112, 0}, 32, kGold);
    painter.text(std::to_string(stars_), middle + Point{134, 0}, {.size = 28, .colour = kInk});
  }

  formats::Settings& settings_;
  int stars_;
  double seconds_ = 0;
};

} // namespace

SharedScreen makeCoats(const MenuContext& context, const formats::Progress& progress,
                       formats::Settings& settings) {
  return std::make_shared<Coats>(context, progress, settings);
}

} // namespace pcat::ui
