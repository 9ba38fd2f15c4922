#include "solver/repair/fit.hpp"
#include "solver/repair/notches.hpp"
#include "solver/repair/relevance.hpp"
#include "solver/repair/scaling.hpp"
#include "solver/repair/span.hpp"
#include "solver/repair/trials.hpp"
#include "support/dice.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::solver;

namespace {

Override change(std::string_view name, double value) { return {&constantNamed(name), value}; }

/// A level whose own constants are the tests', with `own` on top, whatever config.hpp holds.
Level levelWith(const std::vector<std::string>& rows, const Changes& own = {}) {
  const TuningSheet sheet = test::testSheet();
  Changes all;
  for (const Constant& constant : constants())
    all.push_back({&constant, sheet.get(constant)});
  return Level{rows, {.tuning = merged(all, own)}};
}

/// Its sides are ice, which gives no wall jump, so only the height of a jump counts.
Level ledge(int tilesUp, const Changes& own = {}) {
  std::vector<std::string> rows{".......", ".......", "......G"};
  rows.insert(rows.end(), tilesUp, std::string(5, '.') + std::string(2, char(Tile::ice)));
  rows.back()[1] = '@';
  rows.emplace_back("#######");
  return levelWith(rows, own);
}

Level gap(int tiles) {
  const std::string air(tiles + 6, '.');
  const std::string bank(3, char(Tile::ice));
  return levelWith({air, air, air, air, '@' + std::string(tiles + 4, '.') + 'G',
                    "###" + std::string(tiles, '.') + bank});
}

Level sealed() { return levelWith({"#####", "#@#G#", "#####"}); }

bool wins(const Level& level, const Changes& changes) {
  return solve(level, sheetOf(level, changes).tuning()).verdict == Verdict::won;
}

Changes changesOf(const FitRequest& request, const Fit& found) {
  Changes changes = request.given;
  for (const Repair& repair : found.repairs)
    changes.push_back(repair.change);
  return changes;
}

} // namespace

TEST_CASE("notches are round, rise to the constant's most, and are never far apart", "[repair]") {
  for (const Constant& constant : constants()) {
    CAPTURE(constant.name);
    double last = constant.min;
    for (const double notch : notchesBetween(constant, constant.min, constant.max)) {
      REQUIRE(notch > last);
      REQUIRE(notch - last <= std::max(5.0, last * 0.025));
      REQUIRE(notch == std::round(notch * 100) / 100);
      REQUIRE((!constant.whole() || notch == last + 1));
      last = notch;
    }
    CHECK(last == constant.max);
  }
  const Constant& gravity = constantNamed("gravity");
  CHECK(notchesBetween(gravity, 1301, 1345) == std::vector<double>{1320, 1340, 1345});
  CHECK(notchesBetween(gravity, 1020, 980) == std::vector<double>{1000, 990, 980});
  CHECK(notchesBetween(gravity, 1020, 1020).empty());
}

TEST_CASE("a tempo scales each constant by its unit, and leaves assists and fairness alone",
          "[repair]") {
  TuningSheet sheet = test::testSheet();
  sheet.set(atTempo(sheet, 0.5));
  CHECK(sheet.get(constantNamed("gravity")) == 360);
  CHECK(sheet.get(constantNamed("run_speed")) == 60);
  CHECK(sheet.get(constantNamed("crumble_time")) == 1);
  for (const char* name : {"air_control", "frog_leap", "coyote_time", "jump_buffer_time",
                           "corner_correction", "respawn_time", "air_jumps", "invincible"})
    CHECK_FALSE(followsTempo(constantNamed(name)));

  CHECK(tempoBetween(constantNamed("gravity"), 100, 400) == 2);
  CHECK(tempoBetween(constantNamed("run_speed"), 100, 400) == 4);
  CHECK(tempoBetween(constantNamed("crumble_time"), 1, 4) == 0.25);
  CHECK_FALSE(tempoBetween(constantNamed("gravity"), 100, 0));
}

TEST_CASE("a route feels only the constants that act on it", "[repair]") {
  const Level level = ledge(2);
  const Changes tried{change("run_speed", 50), change("jump_speed", 9), change("flap_speed", 9)};
  CHECK(feltAlong({{10, test::kRight}}, level, level.ownTuning(), tried) == Changes{tried[0]});
  CHECK(feltAlong({{10, test::kJump}}, level, level.ownTuning(), tried) == Changes{tried[1]});
}

TEST_CASE("trials that ran ahead of the answer are not counted", "[repair]") {
  const Level low = ledge(2);
  const Level high = ledge(6);
  const std::vector<Trial> trials{{&low}, {&high}, {&low}, {&high}, {&high}};
  TrialRunner runner;
  CHECK(runner.firstLost(trials, {}).value().index == 1);
  const Tuning tuning = low.ownTuning().tuning();
  CHECK(runner.work() == solve(low, tuning).work + solve(high, tuning).work);
  CHECK_FALSE(runner.firstWon(std::span{trials}.subspan(3), {}));
}

TEST_CASE("a span ends where the textbook says that a jump falls short", "[repair]") {
  const Level level = ledge(3, {change("apex_weight", 1)});
  const Span gravity = findSpan(level, level.ownTuning(), constantNamed("gravity")).value();
  CHECK(gravity.high == Approx(396.0 * 396 / (2 * 48)).epsilon(0.05));
  const Span speed = findSpan(level, level.ownTuning(), constantNamed("jump_speed")).value();
  CHECK(speed.low == Approx(std::sqrt(2 * 1440 * 48)).epsilon(0.03));
}

TEST_CASE("a level is won at each end of a span, and lost a little beyond", "[repair][slow]") {
  const Level level = GENERATE(ledge(3), gap(4));
  const Constant& constant = constantNamed(GENERATE("gravity", "run_speed", "air_control"));
  CAPTURE(constant.name);
  const Span span = findSpan(level, level.ownTuning(), constant).value();
  CHECK(span.contains(level.ownTuning().get(constant)));
  for (const auto& [end, limit] : {std::pair{span.low, constant.min}, {span.high, constant.max}}) {
    CAPTURE(end);
    CHECK(wins(level, {{&constant, end}}));
    if (const std::vector<double> beyond = notchesBetween(constant, end, limit); beyond.size() > 2)
      CHECK_FALSE(wins(level, {{&constant, beyond[2]}}));
  }
}

TEST_CASE("a constant that a level never uses spans its whole range", "[repair]") {
  const Level level = ledge(2);
  const Constant& flap = constantNamed("flap_speed");
  CHECK(findSpan(level, level.ownTuning(), flap) == Span{flap.min, flap.max});
}

TEST_CASE("the common span is the overlap, and a lost level leaves none", "[repair]") {
  const Constant& speed = constantNamed("jump_speed");
  const std::vector<Level> levels{ledge(2), ledge(3)};
  const Spans spans = findSpans(levels, {}, speed);
  CHECK(spans.each[0].value().low < spans.each[1].value().low);
  CHECK(spans.common.value().low == spans.each[1].value().low);

  const Spans weak = findSpans(levels, {{&speed, 330}}, speed);
  CHECK(weak.each[0]);
  CHECK_FALSE(weak.each[1]);
  CHECK_FALSE(weak.common);
}

TEST_CASE("fit changes nothing where every level is won", "[repair]") {
  const Fit found = fit(std::vector{ledge(2), gap(2)}, {{change("gravity", 1600)}});
  CHECK_FALSE(found.hopeless);
  CHECK(found.repairs.empty());
}

TEST_CASE("fit answers a heavier cat with a jump that just clears the ledge", "[repair]") {
  const Fit found = fit(std::vector{ledge(1), ledge(2)}, {{change("gravity", 4000)}});
  REQUIRE(found.repairs.size() == 1);
  CHECK(found.repairs[0].change.constant->name == "jump_speed");
  CHECK(found.repairs[0].change.value == Approx(std::sqrt(2 * 4000 * 32)).epsilon(0.12));
  CHECK(found.repairs[0].level == 1);
}

TEST_CASE("fit starts from a level's own constants", "[repair]") {
  const Level moon = ledge(3, {change("gravity", 360), change("jump_speed", 198)});
  const Fit found = fit(std::vector{moon}, {{change("gravity", 720)}});
  REQUIRE(found.repairs.size() == 1);
  CHECK(found.repairs[0].change.value == Approx(std::sqrt(2 * 720 * 48)).epsilon(0.12));
}

TEST_CASE("fit mends a level that was never won, and leaves alone what it must keep", "[repair]") {
  const std::vector<Level> levels{ledge(6)};
  const Constant& kept = constantNamed(GENERATE("gravity", "jump_speed"));
  const FitRequest request{.kept = {&kept}};
  const Changes changes = changesOf(request, fit(levels, request));
  CHECK(wins(levels[0], changes));
  CHECK(changes.size() == 1);
  CHECK_FALSE(sets(changes, kept));
}

TEST_CASE("fit names the level that nothing wins, and never turns to an assist", "[repair]") {
  CHECK(fit(std::vector{ledge(2), sealed()}, {{change("gravity", 2000)}}).hopeless == 1);

  // One more jump in the air would win this.
  const FitRequest weak{{change("gravity", 1440), change("jump_speed", 300)}};
  const Fit found = fit(std::vector{ledge(3)}, weak);
  CHECK(found.hopeless == 0);
  CHECK(found.repairs.empty());
}

TEST_CASE("whatever one speed or pull is set to, what fit finds wins", "[repair][slow]") {
  const std::vector<Level> levels{ledge(3), gap(4)};
  test::Dice dice{12};
  for (const char* name : {"gravity", "jump_speed", "run_speed", "max_fall_speed"})
    for (int round = 0; round < 3; ++round) {
      const double value =
          test::testSheet().get(constantNamed(name)) * (30 + dice.below(270)) / 100;
      CAPTURE(name, value);
      const FitRequest request{{change(name, value)}};
      const Fit found = fit(levels, request);
      CHECK_FALSE(found.hopeless);
      for (const Repair& repair : found.repairs)
        CHECK((followsTempo(*repair.change.constant) && repair.change.constant->name != name));
      for (const Level& level : levels)
        CHECK(wins(level, changesOf(request, found)));
    }
}
