#include "view/props/attic/attic_props.hpp"

namespace pcat::view {

std::vector<PropArt> atticProps() {
  std::vector<PropArt> all;
  for (const auto group : {attic::furniture, attic::railway, attic::snug, attic::storage,
                           attic::toys, attic::weather, attic::wool})
    std::ranges::copy(group(), std::back_inserter(all));
  return all;
}

} // namespace pcat::view
