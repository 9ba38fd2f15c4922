#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> atticProps() { return {}; }

} // namespace pcat::view
