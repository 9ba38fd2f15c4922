#include "view/props/chimneys/parts.hpp"

namespace pcat::view {

std::vector<PropArt> chimneysProps() {
  std::vector<PropArt> all;
  for (const auto group : {chimneys::streetProps, chimneys::millProps, chimneys::transportProps,
                           chimneys::worksProps, chimneys::forgeProps, chimneys::hallProps})
    std::ranges::copy(group(), std::back_inserter(all));
  return all;
}

} // namespace pcat::view
