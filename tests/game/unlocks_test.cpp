#include "formats/saves/earnings.hpp"
#include "formats/saves/progress_file.hpp"
#include "game/progress/campaign.hpp"
#include "game/progress/coats.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

std::string openLevels(const Pack& pack, const Progress& progress) {
  std::string found;
  for (int index = 0; index < pack.size(); ++index)
    found += isOpen(pack, index, progress) ? pack.levels[index].id : "";
  return found;
}

PackLevel level(std::string id, Theme world, bool night, int fish) {
  return {.id = std::move(id), .theme = world, .night = night, .fish = fish};
}

} // namespace

TEST_CASE("levels open one by one, and a level added in the middle locks none", "[unlocks]") {
  Pack pack{.levels = {{"a"}, {"b"}, {"c"}, {"d"}}};
  Progress progress;
  CHECK(openLevels(pack, progress) == "a");
  progress.levels["a"].finished = true;
  progress.levels["b"].skipped = true;
  CHECK(openLevels(pack, progress) == "abc");
  CHECK(game::levelToContinue(pack, progress) == 2);

  pack.levels.insert(pack.levels.begin() + 1, {"N"});
  progress.lastLevel = "b";
  CHECK(openLevels(pack, progress) == "aNbc");
  CHECK(game::levelToContinue(pack, progress) == 2);
}

TEST_CASE("the fish of a world open its night levels, and no level waits for one", "[unlocks]") {
  const Pack pack{.levels = {level("a", Theme::garden, false, 14),
                             level("X", Theme::garden, true, 1), level("Y", Theme::garden, true, 1),
                             level("Z", Theme::garden, true, 1),
                             level("b", Theme::pond, false, 20)}};
  Progress progress;
  progress.levels["a"] = {.finished = true, .fishCount = 5};
  CHECK(openLevels(pack, progress) == "ab");
  CHECK(game::levelToContinue(pack, progress) == 4);
  progress.levels["b"].fishCount = 20;
  CHECK(openLevels(pack, progress) == "ab");
  progress.levels["a"].fishCount = 6;
  CHECK(openLevels(pack, progress) == "aXb");
  progress.levels["a"].fishCount = 12;
  CHECK(openLevels(pack, progress) == "aXYb");
  CHECK(fishToOpen(pack, 3) == 16); // There are no more.
}

TEST_CASE("each coat takes more stars, and all can be earned", "[unlocks]") {
  CHECK(game::coatsEarned(0) == 1);
  CHECK(game::coatsEarned(game::kStarsForCoat[1] - 1) == 1);
  CHECK(game::coatsEarned(game::kStarsForCoat[1]) == 2);
  CHECK(game::coatsEarned(3 * campaign()->size()) == std::ssize(game::kStarsForCoat));
}

TEST_CASE("deaths, badges and splits are stored, and a merge keeps the best", "[unlocks]") {
  Progress progress{.levels = {{"a", {.deaths = 12, .deathless = true}}},
                    .bestSplits = {{7, {100, 250}}}};
  CHECK(parseProgress(writeProgress(progress), "progress.toml") == progress);

  const Progress before = progress;
  progress.merge({.levels = {{"a", {.deaths = 3}}}, .bestSplits = {{7, {90, 251}}}});
  CHECK(progress == before);
  progress.merge({.bestSplits = {{7, {120, 249}}}});
  CHECK(progress.bestSplits.at(7) == std::vector<Tick>{120, 249});
}
