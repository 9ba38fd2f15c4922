#include "pcat/view/stage.hpp"

#include "pcat/game/camera.hpp"
#include "pcat/view/layers.hpp"

namespace pcat::view {

struct Stage::State {
  const Level& level;
  Options options;
  std::vector<std::string> signs = level.info().hints;
  game::Camera camera;
  Projection projection;
  bool cutting = true;

  void moveCamera(const Cat& cat, Size screen, double seconds) {
    if (cutting || screen != projection.screen()) {
      const int tile = Projection::tileFor(screen);
      camera.cut(level, cat, Projection(screen, tile, {}).span());
      projection = {screen, tile, camera.corner()};
    } else {
      camera.follow(level, cat, projection.span(), seconds);
      projection.pan(camera.corner(), cat.position);
    }
    cutting = false;
  }

  void draw(Canvas& canvas, const Moment& moment, const Overlay& overlay,
            const Projection& through) const {
    const Scene scene{canvas, through, level, moment, options};
    drawPlain(scene);
    drawOverlay(scene, overlay);
  }
};

Stage::Stage(const Level& level) : state_(std::make_unique<State>(State{level})) {}
Stage::Stage(Stage&&) noexcept = default;
Stage& Stage::operator=(Stage&&) noexcept = default;
Stage::~Stage() = default;

void Stage::setOptions(const Options& options) { state_->options = options; }
void Stage::setSigns(std::vector<std::string> texts) { state_->signs = std::move(texts); }
void Stage::notice(const Events&) {}
void Stage::advance(const Moment& moment, Size screen, double seconds) {
  state_->moveCamera(moment.cat(), screen, seconds);
}
void Stage::reset() { cut(); }
void Stage::cut() { state_->cutting = true; }
void Stage::draw(Canvas& canvas, const Font&, const Moment& moment, const Overlay& overlay,
                 Point) const {
  state_->draw(canvas, moment, overlay, state_->projection);
}
void Stage::drawWhole(Canvas& canvas, const Font&, const Moment& moment, const Overlay& overlay,
                      const Projection& whole, Point corner) const {
  state_->draw(canvas, moment, overlay,
               whole.part(static_cast<int>(corner.x), static_cast<int>(corner.y), canvas.size()));
}
const Projection& Stage::projection() const { return state_->projection; }

} // namespace pcat::view
