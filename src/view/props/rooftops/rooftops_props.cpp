#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> rooftopsProps() { return {}; }

} // namespace pcat::view
