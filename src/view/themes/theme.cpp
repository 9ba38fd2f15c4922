#include "view/themes/theme.hpp"

#include <stdexcept>

namespace pcat::view {

// There is no `default`, so the compiler names a theme that is missing.
const ThemeArt& artOf(Theme theme) {
  switch (theme) {
  case Theme::garden:
    return kGarden;
  case Theme::rooftops:
    return kRooftops;
  case Theme::pond:
    return kPond;
  case Theme::chimneys:
    return kChimneys;
  case Theme::attic:
    return kAttic;
  case Theme::laundry:
    return kLaundry;
  case Theme::moon:
    return kMoon;
  }
  throw std::logic_error("a level has a theme that does not exist");
}

} // namespace pcat::view
