#include "game/tuning/advisor.hpp"
#include "game/tuning/jump_design.hpp"
#include "game/tuning/slider.hpp"
#include "game/tuning/tuner.hpp"
#include "solver/batch.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace std::chrono_literals;
using solver::Changes;
using solver::constantNamed;

namespace {

struct Tuned {
  Tuned() { tuner.setOwn(test::testSheet()); }
  double get(std::string_view name) const { return tuner.sheet().get(constantNamed(name)); }

  const Constant& gravity = constantNamed("gravity");
  Changes changes;
  bool keepsHeights = false;
  Tuner tuner{changes, keepsHeights};
};

/// The goal is three tiles up, on ice, which gives no wall jump.
constexpr std::string_view kLedge = "name: Ledge\n"
                                    "tuning: gravity=1440 jump_speed=396 air_jumps=0\n\n"
                                    ".......\n......G\n.....II\n.....II\n.@...II\n#######\n";
constexpr std::string_view kLane = "name: Lane\n\n@..G\n####\n";

std::shared_ptr<const Level> builtLevel(std::string_view text) {
  return std::make_shared<Level>(formats::buildLevel(formats::parseLevelText(text, "test")));
}

/// The searches are on other threads. The limit only keeps a broken advisor from hanging the test.
Findings await(Advisor& advisor, const std::function<bool(const Findings&)>& done) {
  for (int look = 0; look < 300'000; ++look) {
    if (const std::optional<Findings> news = advisor.news(); news && done(*news))
      return *news;
    std::this_thread::sleep_for(1ms);
  }
  throw std::runtime_error("the advisor never finished");
}

} // namespace

TEST_CASE("every slider spans its constant's range, and left undoes right", "[tuning]") {
  for (const Constant& constant : constants()) {
    CAPTURE(constant.name);
    CHECK(sliderValue(constant, 0) == constant.min);
    CHECK(sliderValue(constant, 1) == constant.max);
    CHECK(nudged(constant, constant.max, 1) == constant.max);
    for (const float position : {0.0F, 0.1F, 0.3F, 0.45F}) {
      const double value = sliderValue(constant, position);
      CHECK(sliderValue(constant, sliderPosition(constant, value)) == value);
      CHECK(nudged(constant, value, 1) > value);
      CHECK(nudged(constant, nudged(constant, value, 1), -1) == value);
    }
  }
}

TEST_CASE_METHOD(Tuned, "a value put back to the level's own is no change at all", "[tuning]") {
  tuner.set(gravity, 900);
  CHECK(changes == Changes{{&gravity, 900}});
  tuner.reset(gravity);
  CHECK(changes.empty());
  CHECK(get("gravity") == 1440);
}

TEST_CASE_METHOD(Tuned, "jumps keep their height while gravity moves, and nothing drifts",
                 "[tuning]") {
  const double height = jumpShapeOf(tuner.sheet()).height;
  tuner.keepHeights(true);
  CHECK(changes.empty());
  for (const double value : {2700.0, 5.0, 0.0, 20000.0, 360.0}) {
    tuner.set(gravity, value);
    if (value > 100 && value < 5000)
      CHECK(jumpShapeOf(tuner.sheet()).height == Approx(height).epsilon(0.02));
  }
  CHECK(get("spring_speed") == 300);
  tuner.reset(gravity);
  CHECK(changes.empty());
}

TEST_CASE_METHOD(Tuned, "keeping the heights undoes what gravity did, and not what the player did",
                 "[tuning]") {
  tuner.set(gravity, 5760);
  tuner.set(constantNamed("flap_speed"), 100);
  CHECK(get("jump_speed") == 396);
  tuner.keepHeights(true);
  CHECK(get("jump_speed") == 792);
  CHECK(get("flap_speed") == 100);
  tuner.keepHeights(false);
  tuner.reset(gravity);
  CHECK(get("jump_speed") == 792);
}

TEST_CASE_METHOD(Tuned, "a preset scales the level's own constants, and is known again",
                 "[tuning]") {
  for (std::size_t index = 0; index < presets().size(); ++index) {
    tuner.choosePreset(index);
    CHECK(tuner.preset() == index);
    CHECK(changes.empty() == (index == 0));
  }
  tuner.choosePreset(1);
  CHECK(get("gravity") == Approx(1440 / 6.0).epsilon(0.03));
  tuner.set(gravity, 1);
  CHECK_FALSE(tuner.preset());
}

TEST_CASE("every preset leaves every built-in level winnable", "[tuning][campaign][slow]") {
  std::vector<std::shared_ptr<const Level>> levels;
  for (const formats::BuiltInLevel& source : formats::builtInLevels())
    levels.push_back(builtLevel(source.text));
  for (const Preset& preset : presets()) {
    std::vector<solver::Case> cases;
    cases.reserve(levels.size());
    for (const auto& level : levels)
      cases.push_back({level.get(), solver::sheetOf(*level, preset.changesTo({})).tuning()});
    const std::vector<solver::Proof> proofs = solver::proveAll(cases);
    for (std::size_t index = 0; index < levels.size(); ++index) {
      CAPTURE(preset.name.english, levels[index]->info().name);
      CHECK(proofs[index].search.verdict == solver::Verdict::won);
    }
  }
}

TEST_CASE("the advisor finds the verdicts and the spans for the last question only", "[tuning]") {
  const std::vector<formats::BuiltInLevel> campaign{{"lane", "", kLane}, {"ledge", "", kLedge}};
  const Constant& jump = constantNamed("jump_speed");
  const Constant& flap = constantNamed("flap_speed");
  const auto level = builtLevel(kLedge);
  const auto settled = [](const Findings& findings) {
    return findings.level && findings.campaign[0].verdict && findings.campaign[1].verdict;
  };
  Advisor advisor{campaign, {}};
  advisor.wantSpans({&jump, &flap});
  advisor.ask(level, {{&jump, 10}});
  advisor.ask(level, {});
  const Findings won =
      await(advisor, [&](const Findings& each) { return settled(each) && each.spans.size() == 2; });
  CHECK(won.levelWon());
  CHECK(won.campaign[1].verdict == solver::Verdict::won);
  CHECK(won.spanOf(jump) == solver::findSpan(*level, level->ownTuning(), jump));

  // The span of the slider that was moved still holds, and shows the way back.
  advisor.ask(level, {{&jump, 200}});
  const Findings lost = await(advisor, settled);
  CHECK(lost.levelLost());
  CHECK(lost.campaign[0].verdict == solver::Verdict::won);
  CHECK(lost.campaign[1].verdict == solver::Verdict::noRoute);
  CHECK(lost.campaign[1].name == "Ledge");
  CHECK(lost.spanOf(jump) == won.spanOf(jump));
  CHECK_FALSE(lost.spanOf(flap));
}

TEST_CASE("an advisor can be dropped at any moment", "[tuning]") {
  Advisor waiting{formats::builtInLevels(), 24h};
  waiting.ask(builtLevel(kLane), {});
  CHECK_FALSE(waiting.news().value().level);

  Advisor busy{formats::builtInLevels(), {}};
  busy.ask(builtLevel(kLane), {{&constantNamed("jump_speed"), 1}});
  CHECK(await(busy, [](const Findings& each) { return each.level != nullptr; }).levelWon());
}
