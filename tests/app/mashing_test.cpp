// `./run monkey` cannot win a climax or a speedrun, so the screens after those get their random
// presses here.

#include "game.hpp"
#include "game/progress/campaign.hpp"
#include "support/dice.hpp"
#include "text_check.hpp"

#include <set>

using namespace pcat;
using namespace pcat::test;
using game::Control;

namespace {

struct Masher : Game {
  /// It stops at the title screen, and at the options, which could change the language.
  void mash(Dice& dice) {
    using enum Control;
    constexpr std::array kKeys{left, right, right, up, down, space, enter, escape, r, x, f1, padA};
    frames(12);
    for (int move = 0; move < 80 && screen() != "Title screen" && screen() != "Options"; ++move) {
      seen.insert(screen());
      if (dice.oneIn(4))
        shell.feed({static_cast<ui::Pointer::Kind>(dice.below(8)),
                    {1.0 * dice.below(1280), 1.0 * dice.below(720)}});
      else
        shell.feed({kKeys[dice.below(kKeys.size())], dice.oneIn(2)});
      frames(dice.below(8));
      if (dice.oneIn(8))
        check.logOf({640, 360}, [&](const ui::DrawTarget& target) { shell.draw(target); });
    }
    for (const Control key : kKeys)
      release(key);
  }

  TextCheck check;
  std::set<std::string> seen;
};

} // namespace

TEST_CASE_METHOD(Masher, "random presses in the story, the ending and the splits lose no progress",
                 "[screens]") {
  const int seed = GENERATE(range(0, 3));
  CAPTURE(seed);
  Dice dice{static_cast<std::uint64_t>(seed)};
  const formats::Pack& pack = *formats::campaign();
  formats::Progress progress;
  for (const formats::PackLevel& level : pack.levels)
    progress.levels[level.id] = {.finished = true};
  state.saves.save(progress);
  shell.showTitle();

  for (int index = 0; index < pack.size(); ++index)
    if (pack.levels[index].climax) {
      shell.navigator().goOnFrom(game::campaignCourse(index));
      mash(dice);
    }
  game::Speedrun run = game::speedrunOf(pack, Theme::garden, {});
  run.splits.assign(run.levels.size(), 1234);
  shell.navigator().goOnWith(formats::campaign(), run);
  mash(dice);

  CAPTURE(seen);
  for (const char* title : {"The story", "Home to bed", "Home at last", "Splits"})
    CHECK(seen.contains(title));
  const formats::Progress kept = onDisk().progress();
  for (const formats::PackLevel& level : pack.levels)
    CHECK(kept.levels.at(level.id).finished);
}
