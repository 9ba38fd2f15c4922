#include "formats/level/level_text.hpp"
#include "helpers.hpp"
#include "support/dice.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;

namespace {

SharedLevel levelFrom(const std::string& text) {
  return std::make_shared<Level>(formats::buildLevel(formats::parseLevelText(text, "test")));
}

World endOf(const formats::Replay& replay) {
  Simulation simulation = startOf(replay);
  Playback playback{replay};
  for (Events events; playback.playTick(simulation, events);) {
  }
  return simulation.world();
}

formats::Replay scriptIn(const SharedLevel& level, const std::string& text) {
  formats::Replay replay = formats::parseReplay(text, "script");
  replay.versions = {{0, level}};
  replay.tuning = testSheet();
  return replay;
}

formats::Replay savedAndRead(const Run& run) {
  return formats::parseReplay(formats::writeReplay(run.replay()), "run");
}

/// A yard with a lift, and with its goal, spikes, name and own constants changed at random.
SharedLevel randomYard(Dice& dice) {
  std::string middle = ".@..........";
  middle[2 + dice.below(10)] = "G^#C*"[dice.below(5)];
  return levelFrom("name: Yard " + std::to_string(dice.below(99)) +
                   (dice.oneIn(4) ? "\ntuning: gravity=900" : "") + "\n..==++++....\n" + middle +
                   "\n######.#####\n");
}

} // namespace

TEST_CASE("playback ends at a win, or at the first death past the recorded ones", "[replay]") {
  const SharedLevel field = levelFrom("@.........G\n###########");
  const std::string twoDeaths = "5\n1 retry\n300\n1 retry\n300\n";
  const auto [header, ticks] = GENERATE(
      table<std::string, Tick>({{"", 6}, {"deaths: 1 ; one\n", 307}, {"DEATHS: 2\n", 607}}));
  const formats::Replay replay = scriptIn(field, header + twoDeaths);
  CHECK(endOf(replay).tick == ticks);

  Session viewer{field, {}};
  viewer.watch(replay);
  tick(viewer, {}, 1000);
  CHECK(viewer.watchedToTheEnd());
  CHECK(viewer.run().world() == endOf(replay));

  const World won = endOf(scriptIn(field, "100000 right"));
  CHECK(won.status == Status::won);
  CHECK(won.tick < 1000);
}

TEST_CASE("a run that was edited, retuned and rewound at random plays back from its file alone",
          "[replay]") {
  Dice dice{GENERATE(range(1U, 25U))};
  TuningSheet sheet = testSheet();
  Run run{randomYard(dice), sheet};
  for (int move = 0; move < 120; ++move) {
    if (dice.oneIn(5))
      set(sheet, dice.oneIn(2) ? "gravity" : "lift_speed", 100 + dice.below(9000) / 9.0);
    run.retune(sheet);
    if (dice.oneIn(6))
      run.rewind(dice.below(90));
    if (dice.oneIn(6))
      run.reload(randomYard(dice));
    advance(run, {.left = dice.oneIn(3), .right = dice.oneIn(2), .jump = dice.oneIn(2)},
            dice.oneIn(5) ? 0 : dice.below(60));
  }
  const formats::Replay replay = savedAndRead(run);
  REQUIRE(replay.versions.size() > 3);
  CHECK(replay == run.replay());
  CHECK(endOf(replay) == run.world());

  Session viewer{levelFrom("@"), {}};
  viewer.watch(replay);
  for (int round = 0; round < 2000 && !viewer.watchedToTheEnd(); ++round) {
    tick(viewer, holding(Action::rewind), dice.below(30));
    tick(viewer, {}, 100);
  }
  CHECK(viewer.run().world() == run.world());
  CHECK(viewer.run().level().info().text == run.level().info().text);
}

TEST_CASE("a replay ends before the edit that it has no room for", "[replay]") {
  const SharedLevel levels[] = {levelFrom("@...\n####"), levelFrom("@..#\n####")};
  Run run{levels[0], testSheet()};
  for (int edit = 1; edit <= 1000; ++edit) {
    CHECK_FALSE(run.tooLong());
    advance(run, kJump);
    run.reload(levels[edit % 2]);
  }
  CHECK(run.tooLong());
  const formats::Replay replay = savedAndRead(run);
  CHECK(replay.finalHash == hashOf(endOf(replay)));

  std::string text = formats::writeReplay(replay);
  text.insert(text.rfind("\n\n"), "\nedit: 1000\nlevel-text: |@");
  CHECK_THROWS_WITH(formats::parseReplay(text, "run"), ContainsSubstring("too many edits"));
}

TEST_CASE("a pause changes nothing for a cat in flight", "[session]") {
  const SharedLevel sky =
      levelFrom("form: flap\n" + std::string(40, '.') + "\n.\n.\n.@\n.\n.\n.\n.");
  const Buttons buttons = GENERATE(Buttons{}, holding(Action::jump));
  Session paused{sky, testSheet()};
  Session unbroken{sky, testSheet()};
  for (Session* session : {&paused, &unbroken}) {
    tick(*session, pressing(Action::jump));
    tick(*session, buttons, 9);
  }
  paused.resume();
  tick(paused, buttons, kTicksPerSecond / 2);
  CHECK(paused.run().ticks() == 10);

  SECTION("if it is left to fall") {
    tick(paused, buttons, kTicksPerSecond / 2 + 20);
    tick(unbroken, buttons, paused.run().ticks() - 10);
    CHECK(paused.run().ticks() > 20);
    CHECK(paused.run().world() == unbroken.run().world());
  }
  SECTION("and a press flaps at once") {
    const Fixed before = paused.run().world().cat.velocity.y;
    tick(paused, pressing(Action::jump));
    CHECK(paused.run().world().cat.velocity.y < before);
  }
}

TEST_CASE("every button that the player holds reaches the run", "[session]") {
  for (const Button& button : kButtons) {
    Session session{levelFrom("@..\n###"), testSheet()};
    tick(session, pressing(actionOf(button).value()));
    INFO(button.word);
    CHECK(session.run().script().at(0).input.*button.held);
  }
}
