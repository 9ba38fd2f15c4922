// The way through the game: the story, carrying on at a checkpoint, and speedruns.
#include "game.hpp"
#include "game/progress/campaign.hpp"

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Control;

namespace {

game::Course climaxOf(Theme world) {
  const formats::Pack& pack = *formats::campaign();
  const auto found = std::ranges::find_if(
      pack.levels, [&](const auto& level) { return level.climax && level.theme == world; });
  REQUIRE(found != pack.levels.end());
  return game::campaignCourse(pack.indexOf(found->id));
}

const Play& playIn(const Game& game) { return dynamic_cast<const Play&>(game.shell.top()); }

/// Two levels that holding right wins.
formats::SharedPack lanes() {
  formats::Pack pack{.id = "lanes"};
  for (const std::string name : {"One", "Two"})
    pack.levels.push_back(formats::packLevelOf(
        name, formats::parseLevelText("name: " + name + "\n@.......G\n#########", name)));
  return std::make_shared<formats::Pack>(pack);
}

/// Has "Show me" play the first level until just after its first checkpoint, and takes over.
const World& playPastCheckpoint(Game& game) {
  game.shell.showTitle();
  game.shell.navigator().goTo(game::campaignCourse(0));
  game.await(game::campaignCourse(0).title());
  const game::Run& run = playIn(game).session().run();
  game.showMe(playIn(game));
  for (int frame = 0; frame < 2400 && run.world().checkpoint == run.level().start(); ++frame)
    game.frames(1);
  REQUIRE(run.world().checkpoint != run.level().start());
  game.frames(10);
  return run.world();
}

} // namespace

TEST_CASE_METHOD(Game, "a scene joins each world to the next, and ends by itself", "[story]") {
  const Theme world =
      GENERATE(Theme::garden, Theme::rooftops, Theme::pond, Theme::chimneys, Theme::laundry);
  const game::Course climax = climaxOf(world);
  shell.showTitle();
  shell.navigator().goOnFrom(climax);
  await("The story");
  const game::Course next = climax.next().value_or(climax);
  await(next.title());
  CHECK(next.level->info().theme != world);
}

TEST_CASE_METHOD(Game, "after the attic the cat is walked to its cushion, and dreams", "[story]") {
  shell.showTitle();
  shell.navigator().goOnFrom(climaxOf(Theme::attic));
  await("Home to bed");
  frames(400);
  CHECK(screen() == "Home to bed");
  hold(Control::right);
  await("The story");
  release(Control::right);
  tap(Control::q);
  frames(30);
  CHECK(playIn(*this).course().level->info().theme == Theme::laundry);
}

TEST_CASE_METHOD(Game, "the last climax leads to the waking, and the ending", "[story]") {
  shell.showTitle();
  shell.navigator().goOnFrom(climaxOf(Theme::moon));
  await("The story");
  await("Home at last");
}

TEST_CASE_METHOD(Game, "Continue returns to the checkpoint, with the clock and the fish",
                 "[resume]") {
  const World left = playPastCheckpoint(*this);
  shell.finish();

  Shell next{{}, state.saves.folders()};
  next.showTitle();
  next.navigator().goToCampaign();
  for (int frame = 0; frame < 14; ++frame)
    next.update(kFrame);
  const auto& playing = dynamic_cast<const Play&>(next.top());
  const game::Run& run = playing.session().run();
  CHECK(run.world().cat.position.x == run.level().catBoxIn(left.checkpoint).left);
  CHECK(run.world().status == Status::playing);
  CHECK(run.world().fish == left.fish);
  CHECK(run.ticks() > left.tick);
  CHECK(playing.recordKeeper().eligibility() == game::Eligibility::assisted);
}

TEST_CASE_METHOD(Game, "one key restarts, and the place is forgotten", "[resume]") {
  playPastCheckpoint(*this);
  const std::string id = game::campaignCourse(0).id;
  CHECK(onDisk().unfinishedRunIn(id) != nullptr);
  tap(Control::f5);
  CHECK(playIn(*this).session().run().ticks() <= 3);
  CHECK(onDisk().unfinishedRunIn(id) == nullptr);
}

TEST_CASE_METHOD(Game, "deaths add up over runs, and a win with none earns the badge",
                 "[records]") {
  const std::string id = play(kLane).course().id;
  for (int run = 1; run <= 2; ++run) {
    play(kLane);
    tap(Control::r);
    hold(Control::right);
    await("Level complete");
    release(Control::right);
    CHECK(onDisk().progress().of(id).deaths == run);
    CHECK_FALSE(onDisk().progress().of(id).deathless);
  }
  play(kLane);
  hold(Control::right);
  await("Level complete");
  CHECK(onDisk().progress().of(id).deathless);
}

TEST_CASE_METHOD(Game, "a speedrun goes straight on, counts restarts, and keeps its splits",
                 "[speedrun]") {
  const formats::SharedPack pack = lanes();
  const game::Speedrun speedrun = game::speedrunOf(*pack, std::nullopt, {});
  settings.airJumps = GENERATE(0, 1);
  shell.showTitle();
  shell.navigator().goOnWith(pack, speedrun);
  hold(Control::right);
  await("Two");
  frames(8);
  const Tick givenUp = playIn(*this).session().run().ticks();
  tap(Control::f5);
  await("Splits");

  const formats::Progress progress = onDisk().progress();
  REQUIRE(progress.bestSplits.size() == (settings.airJumps == 0 ? 1U : 0U));
  for (const auto& [key, splits] : progress.bestSplits) {
    const auto best = [&](int index) { return game::recordOf({pack, index}, progress).best; };
    CHECK(key == speedrun.key);
    CHECK(splits.front() == best(0));
    CHECK(splits.back() - splits.front() - givenUp == best(1));
  }
}

TEST_CASE_METHOD(Game, "a cat that gets nowhere is shown the Retry key", "[stuck]") {
  const Play& playing = play("@.......#.....G\n########.######\n###############");
  frames(400);
  CHECK_FALSE(playing.session().stuck()); // Retry would change nothing at the start.
  hold(Control::right);
  frames(120);
  CHECK_FALSE(playing.session().stuck());
  frames(200);
  CHECK(playing.session().stuck());
  release(Control::right);
  tap(Control::r);
  CHECK_FALSE(playing.session().stuck());
}
