#include "view/props/prop_art.hpp"

namespace pcat::view {

std::vector<PropArt> laundryProps() { return {}; }

} // namespace pcat::view
