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
  return level.contains(place) && Surroundings{level, moment.now, moment.tuning}.isOpen(place);
}

std::vector<int> stateNumbersOf(const Level& level) {
  std::array<int, std::variant_size_v<ObjectState>> counts{};
  std::vector<int> numbers;
  for (const ObjectState& state : level.firstStates())
    numbers.push_back(counts[state.index()]++);
  return numbers;
}

} // namespace pcat::view
