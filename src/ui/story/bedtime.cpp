#include "assets/assets.hpp"
#include "formats/level/level_text.hpp"
#include "game/run/session.hpp"
#include "ui/screen/preferences.hpp"
#include "ui/story/story_screens.hpp"
#include "ui/widgets/prompts.hpp"
#include "view/stage.hpp"

namespace pcat::ui {
namespace {

using game::Action;

constexpr std::string_view kRoomFile = "story/home.level";

/// From when the cat gets to its cushion.
constexpr Tick kSettlingTicks = kTicksPerSecond;

game::SharedLevel atticRoom() {
  const auto file = std::ranges::find(assets(), kRoomFile, &Asset::path);
  return std::make_shared<Level>(
      formats::buildLevel(formats::parseLevelText(file->bytes, kRoomFile)));
}

/// The cat is tired, and takes its time.
TuningSheet sleepyRules() {
  TuningSheet sheet;
  const Constant& speed = *findConstant("run_speed");
  sheet.set(speed, std::max(speed.value * 0.6, speed.min));
  return sheet;
}

class Bedtime : public Screen {
public:
  Bedtime(const BedtimeContext& context, std::function<void()> then)
      : context_(context), then_(std::move(then)), session_(atticRoom(), sleepyRules()),
        stage_(session_.run().level()) {
    context_.latch.forgetPresses();
  }

  std::string title() const override { return text::tr("Home to bed"); }
  audio::Tune tune() const override { return audio::Tune::title; }

  bool press(game::Control control) override {
    const bool skips = context_.controls.bindings.triggers(control, Action::pause);
    if (skips)
      then_();
    return skips;
  }

  bool update(const Frame& frame) override {
    for (int due = clock_.advance(frame.elapsed); due > 0; --due)
      tick();
    if (frame.onTop && settledFor_ >= kSettlingTicks)
      then_();
    stage_.setOptions(viewOptionsOf(context_.settings));
    stage_.advance(moment(), frame.window, game::toSeconds(frame.elapsed));
    return frame.focused;
  }

  void draw(const DrawTarget& target) const override {
    stage_.draw(target.canvas, target.font, moment());
    drawCornerButton(Painter{target}, {context_.controls.prompt(Action::pause), text::tr("Skip")});
  }

  void point(const Pointer& pointer) override {
    if (pointer.kind == Pointer::Kind::pressed &&
        cornerButtonArea(screenOf(stage_.projection().screen())).contains(pointer.at))
      then_();
  }

private:
  void tick() {
    game::Buttons buttons = context_.latch.take();
    if (isBesideCushion()) // It hops up by itself, so that walking is all that it takes.
      buttons = buttons.hold(Action::jump);
    if (settledFor_ > 0 || isOnCushion())
      ++settledFor_;
    session_.tick(settledFor_ > 0 ? game::Buttons{} : buttons, std::nullopt, events_);
    stage_.notice(events_);
    context_.speaker.play(events_);
  }

  const Cat& cat() const { return session_.run().world().cat; }

  Box cushion() const {
    return std::ranges::find(session_.run().level().info().props, "bed-cushion", &Prop::name)->box;
  }

  bool isBesideCushion() const { return cushion().grown(4 * kPixel, 0).overlaps(cat().box()); }

  bool isOnCushion() const {
    return cat().grounded && cushion().grown(-kTile / 2, kPixel).overlaps(cat().box());
  }

  view::Moment moment() const {
    const game::Run& run = session_.run();
    return {run.previous(), run.world(), run.tuning(), clock_.fraction()};
  }

  BedtimeContext context_;
  std::function<void()> then_;
  game::Session session_;
  view::Stage stage_;
  game::Clock clock_;
  Events events_;
  Tick settledFor_ = 0;
};

} // namespace

std::shared_ptr<Screen> makeBedtime(const BedtimeContext& context, std::function<void()> then) {
  return std::make_shared<Bedtime>(context, std::move(then));
}

} // namespace pcat::ui
