#include "ui/editor/test_play.hpp"

#include "game/progress/record_keeper.hpp"
#include "solver/repair/changes.hpp"
#include "ui/editor/commands.hpp"
#include "ui/play/play_prompts.hpp"
#include "ui/screen/preferences.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using game::Action;
using game::Control;

constexpr std::chrono::milliseconds kWaitAfterWin{1200};

TuningSheet sheetOf(const Level& level, const EditorContext& context) {
  return game::withAssists(solver::sheetOf(level, context.tuningChanges),
                           context.workshop.menus.settings);
}

} // namespace

TestPlay::TestPlay(const EditorContext& context, const Level& level)
    : context_(context), course_("test.level", level),
      session_(course_.level, sheetOf(level, context)),
      picture_(course_, session_, context.workshop.menus.controls) {
  context.latch.forgetPresses();
  clock_.setSpeed(context.workshop.menus.settings.gameSpeed);
}

void TestPlay::press(Control control) {
  const Controls& controls = context_.workshop.menus.controls;
  const std::optional<Command> command = commandOf(control, controls);
  // A key that the player has given to the cat stays the cat's.
  const bool movesCat = std::ranges::any_of(kButtons, [&](const Button& button) {
    const std::optional<Action> action = game::actionOf(button);
    return action && controls.bindings.triggers(control, *action);
  });
  over_ = over_ || controls.bindings.triggers(control, Action::pause) ||
          ((command == Command::play || command == Command::playHere) && !movesCat);
}

void TestPlay::point(const Pointer& pointer) {
  const bool clicked = pointer.kind == Pointer::Kind::pressed;
  if (sling_.held())
    sling_.follow(pointer, session_.aim());
  else if (pointsBack(pointer, screen_))
    over_ = true;
  else if (clicked && session_.aiming())
    sling_.grab(pointer.at);
  else if (clicked && run().world().cat.form == Form::flap)
    context_.latch.tap(Action::jump);
}

void TestPlay::update(const Frame& frame) {
  const game::Duration elapsed = frame.focused && frame.onTop ? frame.elapsed : game::Duration{};
  for (int ticks = clock_.advance(elapsed); ticks > 0; --ticks)
    takeTick();
  sinceWin_ = run().over() ? sinceWin_ + elapsed : game::Duration{};
  over_ = over_ || sinceWin_ >= kWaitAfterWin;
  screen_ = screenOf(frame.window);
  picture_.update({.options = viewOptionsOf(context_.workshop.menus.settings),
                   .window = frame.window,
                   .blend = run().over() ? 1 : clock_.fraction(),
                   .glanceDown = glanceDown_},
                  game::toSeconds(elapsed));
}

void TestPlay::takeTick() {
  Events events;
  const game::Buttons buttons = context_.latch.take();
  glanceDown_ = glanceOf(buttons, context_.pads.stick());
  session_.tick(buttons, context_.pads.stick(), events);
  picture_.notice(events);
  context_.workshop.menus.speaker.play(events);
  context_.pads.feel(events);
  path_.resize(run().ticks()); // Rewinding takes some back.
  if (!path_.empty())
    path_.back() = run().world().cat.centre();
}

void TestPlay::draw(const DrawTarget& target) const {
  picture_.draw(target, {});
  const Painter painter{target};
  const Controls& controls = context_.workshop.menus.controls;
  drawCornerButton(painter, {keysOf(Command::play, controls).front(), text::tr("Edit")});
  if (const auto all = static_cast<int>(run().level().fish().size()); all > 0) {
    drawPill(painter, {kEdge, kEdge, fishRowWidth(30, all) + 24, 42});
    drawFishRow(painter, {kEdge + 12, kEdgeRow}, 30, run().world().fish, all, kCream);
  }
  if (const auto prompts = promptsFor(session_, {}, controls); !prompts.empty())
    drawPrompts(painter, {screen_.centre().x, screen_.bottom() - kEdgeRow}, Align::centre, prompts,
                860);
  if (session_.aiming())
    sling_.draw(painter);
}

} // namespace pcat::ui
