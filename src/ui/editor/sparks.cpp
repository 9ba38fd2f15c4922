#include "ui/editor/sparks.hpp"

#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"

namespace pcat::ui {
namespace {

constexpr double kLife = 0.3;
constexpr double kShortestGap = 0.05;

} // namespace

bool Sparks::update(const Desk& desk, Speaker& speaker, double seconds) {
  const bool showed = !bursts_.empty();
  for (Burst& burst : bursts_)
    burst.age += seconds;
  std::erase_if(bursts_, [](const Burst& burst) { return burst.age >= kLife; });
  if (seen_ == desk.draft())
    return showed;

  seen_ = desk.draft();
  if (desk.bench.anchor() && (bursts_.empty() || bursts_.back().age >= kShortestGap)) {
    bursts_.push_back({desk.pointedCell(), desk.bench.erasing()});
    speaker.play(desk.bench.erasing() ? audio::Cue::menuAdjust : audio::Cue::menuMove);
  }
  return true;
}

void Sparks::draw(const Painter& painter, const Viewport& viewport) const {
  constexpr int kRays = 6;
  const double tile = std::max(viewport.tileSize(), 22.0);
  for (const auto& [cell, erased, age] : bursts_) {
    const double share = age / kLife;
    const double turn = view::chance(cell.column, cell.row);
    for (int ray = 0; ray < kRays; ++ray) {
      const Point at =
          viewport.rectOf(cell).centre() + view::toward((turn + ray) * view::kTurn / kRays) *
                                               (tile * (0.5 + 0.6 * std::sqrt(share)));
      if (erased)
        painter.canvas.circle(at, tile * 0.2 * (1 - share), view::faded(kCream, 0.8));
      else
        view::drawStar(painter.canvas, at, tile * 0.5 * (1 - share), ray % 2 == 0 ? kGold : kCream,
                       4);
    }
  }
}

} // namespace pcat::ui
