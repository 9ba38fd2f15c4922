#include "bench.hpp"
#include "editor/testing/verdict.hpp"
#include "playtester/rating.hpp"

using namespace pcat;
using namespace pcat::editor;
using namespace pcat::test;

namespace {

Level levelFrom(std::string_view text) { return buildLevel(formats::parseLevelText(text, "test")); }

std::vector<Verdict> reportsOn(const Level& level, bool cancelled = false) {
  std::vector<Verdict> reports;
  const std::atomic<bool> cancel = cancelled;
  judge(level, level.ownTuning().tuning(), cancel,
        [&](const Verdict& each) { reports.push_back(each); });
  return reports;
}

constexpr std::string_view kGap = "....................\n"
                                  "....................\n"
                                  "....................\n"
                                  "....................\n"
                                  "@..................G\n"
                                  "######.......#######\n";

} // namespace

TEST_CASE("the first report says that a level is won, and the last where players die and its par") {
  const Level level = levelFrom(kGap);
  const std::vector<Verdict> reports = reportsOn(level);
  CHECK(reports.front().answer == Verdict::Answer::won);
  CHECK_FALSE(reports.front().rating);

  const Verdict& last = reports.back();
  const Verdict::Rating rating = last.rating.value_or(Verdict::Rating{});
  CHECK(last.complete);
  CHECK(cellPosOf(last.route.back()).column >= 18);
  CHECK(rating.par == playtester::rate(level, level.ownTuning(), playtester::kGoodPlayer).par);
  REQUIRE_FALSE(rating.dangers.empty());
  CHECK(Area{{6, 5}, {13, 5}}.contains(rating.dangers[0].cell));
}

TEST_CASE("a verdict names what is out of reach, and traps") {
  const Verdict verdict = reportsOn(levelFrom("..........\n"
                                              "..........\n"
                                              "@.*......G\n"
                                              "####I..I##\n"
                                              "#*##I..I##\n"
                                              "####I..I##\n"
                                              "####I..I##\n"
                                              "####I..I##\n"
                                              "##########\n"))
                              .back();
  CHECK(verdict.outOfReach == std::vector<CellPos>{{1, 4}});
  REQUIRE(verdict.traps.size() == 1);
  CHECK(verdict.traps[0].row == 7);
}

TEST_CASE("a verdict tells a shut way from a missing goal, and a cancelled one says nothing") {
  const Verdict shut = reportsOn(levelFrom("@.#G\n####")).back();
  CHECK(shut.answer == Verdict::Answer::noWay);
  CHECK(shut.obstacle.kind == solver::Obstacle::Kind::walls);
  CHECK(reportsOn(levelFrom("@.\n##")).back().answer == Verdict::Answer::noGoal);
  CHECK(reportsOn(levelFrom(kGap), true).empty());
}

TEST_CASE("the job answers only its last question") {
  const Tuning tuning = TuningSheet{}.tuning();
  VerdictJob job;
  job.ask(std::make_shared<Level>(levelFrom(kGap)), tuning);
  job.ask(std::make_shared<Level>(levelFrom("@.#G\n####")), tuning);
  std::optional<Verdict> news;
  for (; !news; news = job.news())
    std::this_thread::yield();
  CHECK(news->obstacle.kind == solver::Obstacle::Kind::walls);
}
