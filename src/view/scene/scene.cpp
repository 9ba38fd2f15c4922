#include "view/scene/scene.hpp"

#include "sim/surroundings.hpp"

namespace pcat::view {

std::vector<const Actor*> Scene::actorsInView() const {
  std::vector<int> numbers;
  level.actorIndex().within(projection.visible().grown(kTile, kTile), numbers);
  std::vector<const Actor*> actors;
  actors.reserve(numbers.size());
  for (const int number : numbers)
    actors.push_back(&level.actors()[number]);
  return actors;
}

bool Scene::vanished(CellPos place) const {
  return Surroundings{level, moment.now, moment.tuning}.isOpen(place);
}

} // namespace pcat::view
