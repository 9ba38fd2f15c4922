#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> gardenProps() { return {}; }

} // namespace pcat::view
