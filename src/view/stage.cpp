#include "view/stage.hpp"

#include "camera/camera.hpp"
#include "view/cat/animator.hpp"
#include "view/cat/coats.hpp"
#include "view/cat/effects.hpp"
#include "view/collision_view.hpp"
#include "view/effects.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/sign.hpp"
#include "view/overlay.hpp"
#include "view/scenery/props.hpp"
#include "view/terrain/occlusion_mask.hpp"
#include "view/terrain/terrain.hpp"
#include "view/themes/theme.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {
namespace {

constexpr double kSecondsPerTrail = 0.05;
constexpr Coat kBrightCoat{kWhite, rgb(0xa9b4d6), rgb(0xffb000)};
constexpr Colour kMoonlitRim = rgb(0xcfd8ff);
constexpr Coat kGhostCoat{rgb(0xdfe9ff), kWhite, rgb(0x7f8fd0)};

/// The level's sides are walls. A screen that is wider than the level shows them as faint panes.
void drawSides(const Scene& scene) {
  const double height = scene.canvas.size().height;
  const double depth = 1.5 * scene.projection.tile();
  const Rect inside = scene.projection.toScreen(scene.level.bounds());
  const auto pane = [&](double x, double outer) {
    scene.canvas.quad({x, 0}, {x, height}, {outer, height}, {outer, 0}, faded(kCream, 0.22),
                      kClear);
  };
  if (inside.width >= scene.picture.width || scene.level.info().endlessSeed)
    return;
  pane(inside.left, inside.left - depth);
  pane(inside.right(), inside.right() + depth);
}

/// The light on the backdrop, and on the ground and props. What can be touched is never dimmed.
Canvas::Tint backdropLight(const Scene& scene) {
  return {scene.canvas, scene.night() ? artOf(scene.level.info().theme).nightBackdrop : kWhite};
}
Canvas::Tint sceneryLight(const Scene& scene) {
  return {scene.canvas, scene.night() ? artOf(scene.level.info().theme).nightScenery : kWhite};
}

void drawBackground(const Scene& scene, const Props& props) {
  const OcclusionMask mask(scene);
  scene.canvas.skipWhere([&](const Rect& area) { return mask.hides(area); });
  const auto farLight = backdropLight(scene);
  artOf(scene.level.info().theme).drawBackdrop(scene);
  scene.canvas.skipWhere(nullptr);
  const auto nearLight = sceneryLight(scene);
  drawBackWall(scene);
  props.draw(scene, PropLayer::behind);
  drawAllClutter(scene);
}

/// Everything that does not move, from back to front.
void drawLevel(const Scene& scene, const Props& props) {
  if (scene.options.highContrast)
    scene.canvas.clear(scene.palette.sky[0]);
  else
    drawBackground(scene, props);
  drawZonesBehind(scene);
  drawRoutes(scene);
  drawSides(scene);
  {
    const auto light = sceneryLight(scene);
    drawGround(scene);
    props.draw(scene, PropLayer::onGround);
  }
  drawTiles(scene);
}

} // namespace

struct Stage::State {
  explicit State(const Level& shown) : level(shown) { bubbles.setTexts(level.info().hints); }

  void moveCamera(const Cat& cat, Size screen, double seconds) {
    if (cutting || screen != projection.screen()) {
      const int tile = Projection::tileFor(screen);
      camera.cut(level, cat, Projection(screen, tile, {}).span());
      projection = {screen, tile, camera.corner()};
    } else {
      camera.follow(level, cat, projection.span(), seconds, glance);
      projection.pan(camera.corner(), cat.position);
    }
  }

  void leaveTrail(const Moment& moment, double seconds) {
    sinceTrail += seconds;
    if (sinceTrail < kSecondsPerTrail)
      return;
    sinceTrail = 0;
    if (moment.now.status != Status::playing || options.reducedMotion)
      return;
    addTrail(particles, moment.cat(), level);
    addBreath(particles, moment, level);
  }

  void drawCats(const Scene& scene, const Overlay& overlay) const {
    if (overlay.ghost != nullptr) {
      const Canvas::Local faint(scene.canvas, {}, {1, 1}, 0, 0.45);
      CatAnimator::posedAt(level, *overlay.ghost).draw(scene, *overlay.ghost, kGhostCoat);
    }
    Coat coat = kCoats.at(options.coat);
    coat.rim = scene.night() ? kMoonlitRim : artOf(level.info().theme).catRim;
    if (options.highContrast)
      coat = kBrightCoat;
    const std::size_t ahead = std::min<std::size_t>(overlay.aim.size(), 4);
    animator.draw(scene, scene.moment, coat,
                  ahead > 0 ? std::optional(overlay.aim[ahead - 1]) : std::nullopt);
    if (const auto home = animator.home()) {
      const auto local = scene.at(home->box(), level.frameAt(*home));
      drawGoalFront(scene);
    }
  }

  void draw(Canvas& canvas, const Font& font, const Moment& moment, const Overlay& overlay,
            const Projection& whole, Point corner, bool everySign) const {
    const Projection part =
        whole.part(static_cast<int>(corner.x), static_cast<int>(corner.y), canvas.size());
    const Theme theme = level.info().theme;
    const Scene scene{canvas,
                      part,
                      level,
                      rooms,
                      stateNumbers,
                      moment,
                      recent,
                      options,
                      options.highContrast ? kHighContrastPalette : paletteOf(theme),
                      clock,
                      whole.screen().rect().moved(corner * -1)};
    if (options.plain) {
      drawCollisionView(scene);
    } else {
      drawLevel(scene, props);
      if (everySign)
        bubbles.drawAll(scene, font);
      else
        bubbles.draw(scene, font);
      drawActors(scene); // No speech bubble may hide what moves.
      particles.draw(scene);
      drawCats(scene, overlay);
      drawZonesInFront(scene);
      {
        const auto light = sceneryLight(scene);
        const Canvas::Local faint(canvas, {}, {1, 1}, 0, seeThrough ? 0.45 : 1);
        props.draw(scene, PropLayer::inFront);
      }
      if (!everySign)
        bubbles.drawWordsOverCat(scene, font);
      if (!options.reducedMotion && !options.highContrast)
        artOf(theme).drawWeather(scene);
      if (!everySign)
        drawDropArrows(scene);
    }
    drawOverlay(scene, overlay);
  }

  const Level& level;
  Rooms rooms{level};
  Props props{level};
  Glance glance;
  std::vector<int> stateNumbers = stateNumbersOf(level);
  Options options;
  Camera camera;
  Projection projection;
  CatAnimator animator;
  Particles particles;
  RecentEvents recent;
  SpeechBubbles bubbles;
  double clock = 0;
  double sinceTrail = 0;
  bool cutting = true;
  bool seeThrough = false;
};

Stage::Stage(const Level& level) : state_(std::make_unique<State>(level)) {}
Stage::Stage(Stage&&) noexcept = default;
Stage& Stage::operator=(Stage&&) noexcept = default;
Stage::~Stage() = default;

void Stage::setOptions(const Options& options) { state_->options = options; }

void Stage::setSigns(std::vector<std::string> texts) { state_->bubbles.setTexts(std::move(texts)); }

void Stage::setGlance(const Glance& glance) { state_->glance = glance; }

void Stage::setSeeThrough(bool seeThrough) { state_->seeThrough = seeThrough; }

void Stage::notice(const Events& events) {
  for (const Event& event : events) {
    Effect effect{event, state_->level, state_->options, state_->particles};
    showEvent(effect);
    state_->animator.notice(effect);
    state_->recent.add(event);
  }
}

void Stage::advance(const Moment& moment, Size screen, double seconds) {
  State& state = *state_;
  Cat cat = moment.cat();
  if (moment.now.status != Status::playing)
    cat.velocity = {}; // Keeps the camera from looking ahead.
  // After a respawn that is off the screen, the camera cuts instead of panning.
  const Box view = state.projection.visible();
  if (moment.now.status == Status::playing && cat.box().bottom < state.level.bounds().bottom &&
      !view.overlaps(cat.box()))
    cut();
  state.moveCamera(cat, screen, seconds);
  state.bubbles.advance(state.level, cat, state.cutting ? 1 : seconds);
  state.cutting = false;

  state.animator.advance(state.level, moment, seconds);
  state.particles.advance(seconds);
  state.recent.advance(seconds);
  state.leaveTrail(moment, seconds);
  if (!state.options.reducedMotion)
    state.clock += seconds;
}

void Stage::reset() {
  state_->particles.clear();
  state_->recent.clear();
  state_->animator = {};
  cut();
}

void Stage::cut() { state_->cutting = true; }

void Stage::draw(Canvas& canvas, const Font& font, const Moment& moment, const Overlay& overlay,
                 Point corner) const {
  state_->draw(canvas, font, moment, overlay, state_->projection, corner, false);
}

void Stage::drawWhole(Canvas& canvas, const Font& font, const Moment& moment,
                      const Overlay& overlay, const Projection& whole, Point corner) const {
  state_->draw(canvas, font, moment, overlay, whole, corner, true);
}

const Projection& Stage::projection() const { return state_->projection; }

} // namespace pcat::view
