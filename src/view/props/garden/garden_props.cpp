#include "view/props/garden/garden_props.hpp"

#include <iterator>

namespace pcat::view {

std::vector<PropArt> gardenProps() {
  using namespace garden;
  std::vector<PropArt> all;
  for (const auto family : {animalProps, flowerProps, glasshouseProps, ornamentProps, shedProps,
                            treeProps, undergroundProps, vegetableProps, waterProps, yardProps})
    std::ranges::copy(family(), std::back_inserter(all));
  return all;
}

} // namespace pcat::view
