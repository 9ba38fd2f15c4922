#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> pondProps() { return {}; }

} // namespace pcat::view
