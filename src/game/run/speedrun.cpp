#include "game/run/speedrun.hpp"

#include "formats/history/record_key.hpp"
#include "sim/hasher.hpp"

namespace pcat::game {

Speedrun speedrunOf(const formats::Pack& pack, std::optional<Theme> world,
                    const formats::Progress& progress) {
  Speedrun run{.world = world};
  Hasher hasher;
  for (int index = pack.after(-1); index >= 0; index = pack.after(index)) {
    if (world && pack.levels[index].theme != world)
      continue;
    run.levels.push_back(index);
    hasher.add(formats::recordKey(formats::buildLevel(*pack.levels[index].text)));
  }
  run.key = hasher.value();
  if (progress.bestSplits.contains(run.key))
    run.best = progress.bestSplits.at(run.key);
  return run;
}

} // namespace pcat::game
