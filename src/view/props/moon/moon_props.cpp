#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> moonProps() { return {}; }

} // namespace pcat::view
