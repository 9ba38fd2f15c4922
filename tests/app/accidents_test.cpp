// Nothing that a player does with the cat's keys works the menus or the tools, and no menu or tool
// changes what those keys do.
#include "game.hpp"
#include "sim/endless.hpp"

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Action;
using game::Control;

namespace {

using Break = std::function<void(Game&)>;

void click(Game& game, Control control) {
  game.hold(control);
  game.release(control);
}

/// The input of a jump that is held for 30 frames, with a break after `before` of them.
Script heldJump(Control jump, int before, const Break& takeBreak) {
  Game game;
  const game::Run& run = game.play(kLane).session().run();
  game.frames(2);
  game.hold(jump);
  game.frames(before);
  takeBreak(game);
  game.frames(30 - before);
  game.release(jump);
  game.frames(2);
  return run.script();
}

Break pauseAndCloseWith(Control closer) {
  return [closer](Game& game) {
    click(game, Control::escape);
    game.frames(20);
    REQUIRE(game.screen() == "Paused");
    click(game, closer);
  };
}

} // namespace

TEST_CASE("no break changes a held jump", "[accidents]") {
  const std::vector<std::pair<std::string, Break>> breaks{
      {"Esc", pauseAndCloseWith(Control::escape)},
      {"P", pauseAndCloseWith(Control::p)},
      {"Enter", pauseAndCloseWith(Control::enter)},
      {"Z, which also jumps", pauseAndCloseWith(Control::z)},
      {"Pad B, which also jumps", pauseAndCloseWith(Control::padB)},
      {"Pad Start", pauseAndCloseWith(Control::padStart)},
      {"the mouse",
       [](Game& game) {
         game.shell.feed(Pointer{Pointer::Kind::back, {}});
         game.frames(20);
         game.shell.feed(Pointer{Pointer::Kind::back, {}});
       }},
      {"the jump key itself, let go and pressed again",
       [](Game& game) {
         click(game, Control::escape);
         game.release(Control::space);
         game.frames(20);
         game.hold(Control::space);
       }},
      {"the options",
       [](Game& game) {
         click(game, Control::escape);
         game.open(Page::options);
         game.tap(Control::up, 2);
         game.tap(Control::escape);
         click(game, Control::escape);
       }},
      {"lost focus",
       [](Game& game) {
         game.shell.setFocused(false);
         game.frames(20);
         game.shell.setFocused(true);
         click(game, Control::enter);
       }},
      {"the panel", [](Game& game) { click(game, Control::f1); }},
      {"fullscreen", [](Game& game) { click(game, Control::f11); }},
  };
  const int before = GENERATE(0, 1, 5);
  const Script unbroken = heldJump(Control::space, before, [](Game&) {});
  REQUIRE(unbroken.size() == 3);
  for (const auto& [name, takeBreak] : breaks) {
    INFO(name << ", after " << before << " frames");
    CHECK(heldJump(Control::space, before, takeBreak) == unbroken);
  }
}

TEST_CASE_METHOD(Game, "the key that closes a menu starts no jump", "[accidents]") {
  const game::Run& run = play(kLane).session().run();
  tap(Control::escape);
  hold(GENERATE(Control::space, Control::z, Control::padA, Control::padB));
  frames(10);
  CHECK(run.script() == Script{{30, kNothing}});
}

TEST_CASE_METHOD(Game, "hopping on past the end of a run never skips its results", "[accidents]") {
  const bool endless = GENERATE(false, true);
  const Control jump = GENERATE(Control::space, Control::up, Control::padA, Control::padB);
  const int beat = GENERATE(3, 14, 36);
  CAPTURE(endless, game::savedNameOf(jump), beat);
  const Play& playing = endless ? play({"endless", endlessLevel(1)}) : play("@.G#\n####");
  const std::string results = endless ? "Bonk!" : "Level complete";

  hold(Control::right);
  for (int frames = 0; frames < 2400 && !screen().starts_with(results); frames += beat) {
    tap(jump);
    this->frames(beat - 1);
  }
  for (int hop = 0; hop < 8; ++hop) {
    tap(jump);
    for (const Control stray : {Control::padX, Control::padY, Control::down})
      click(*this, stray);
    frames(beat - 1);
    REQUIRE_THAT(screen(), ContainsSubstring(results));
  }

  // After a pause it chooses the first row, to play again.
  frames(41);
  tap(Control::space);
  CHECK(screen() == playing.title());
  CHECK_FALSE(playing.session().run().over());
}

TEST_CASE_METHOD(Game, "clicking on after an endless death never skips the score", "[accidents]") {
  play({"endless", endlessLevel(1)});
  const auto flap = [&] {
    shell.feed(Pointer{Pointer::Kind::pressed, {640, 430}}); // Where "Play again" will be.
    frames(6);
  };
  for (int clicks = 0; clicks < 400 && screen() != "Bonk!"; ++clicks)
    flap();
  for (int clicks = 0; clicks < 20; ++clicks) {
    flap();
    REQUIRE(screen() == "Bonk!");
  }
  frames(41);
  flap();
  CHECK(screen() == "Endless");
}

TEST_CASE_METHOD(Game, "a flap that comes too late does not dismiss the score, and Enter does",
                 "[accidents]") {
  play({"endless", endlessLevel(1)});
  tap(Control::space);
  await("Bonk!");
  tap(Control::space);
  CHECK(screen() == "Bonk!");
  tap(Control::enter);
  CHECK(screen() == "Endless");
}

TEST_CASE_METHOD(Game, "only a function key opens a tool or stops time", "[accidents]") {
  const Play& playing = play("@.....\n######");
  for (int index = 0; index < static_cast<int>(Control::f1); ++index) {
    const auto key = static_cast<Control>(index);
    if (state.controls.bindings.triggers(key, Action::pause))
      continue;
    INFO(game::savedNameOf(key));
    tap(key);
    REQUIRE_FALSE(playing.mode().collisionView);
    REQUIRE_FALSE(playing.mode().frozen);
    REQUIRE_FALSE(playing.repeats(Control::left)); // The tuning panel would take the arrows.
    REQUIRE_FALSE(state.preferences.fullscreen());
  }
  tap(Control::f2);
  tap(Control::period);
  CHECK(playing.mode().frozen);
}

TEST_CASE_METHOD(Game, "a key that is taken from other actions names each of them", "[accidents]") {
  play(kLane);
  open(Page::keyboardControls);
  tap(Control::enter);
  tap(Control::w);
  REQUIRE(state.toasts.all().size() == 2);
  CHECK(state.toasts.all()[0].text == "W was taken from “Jump”.");
  CHECK(state.toasts.all()[1].text == "W was taken from “More power”.");
}
