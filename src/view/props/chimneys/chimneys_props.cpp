#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> chimneysProps() { return {}; }

} // namespace pcat::view
