#include "view/scene/scene.hpp"

#include "sim/endless.hpp"
#include "sim/surroundings.hpp"

namespace pcat::view {

std::vector<int> Scene::actorsInView() const {
  std::vector<int> found;
  level.actorIndex().within(projection.visible().grown(kTile, kTile), found);
  return found;
}

std::vector<Box> Scene::endlessPipes() const {
  std::vector<Box> pipes;
  if (!level.info().endlessSeed)
    return pipes;
  const Box view = projection.visible().grown(kTile, kTile);
  for (int number = pipesBefore(std::max<Fixed>(view.left, 0));; ++number) {
    PipePair pair = pipePair(level, moment.tuning, number);
    if (pair.upper.left > view.right)
      return pipes;
    pair.upper.top = std::min(pair.upper.top, view.top);
    pair.lower.bottom = std::max(pair.lower.bottom, view.bottom);
    pipes.push_back(pair.upper);
    pipes.push_back(pair.lower);
  }
}

bool Scene::vanished(CellPos place) const {
  return isGone(place, level, moment.now, moment.tuning);
}

} // namespace pcat::view
