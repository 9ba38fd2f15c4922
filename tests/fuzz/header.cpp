#include "fuzz.hpp"

#include "game/tuning/config_header.hpp"

using namespace pcat;

void fuzz(std::string_view text) {
  const solver::Changes changes{{findConstant("gravity"), 987.5}, {findConstant("hit_policy"), 1}};
  const auto edited = [&](std::string_view header, std::string_view file) {
    return game::editHeader(header, file, changes).text;
  };
  requireRoundTrip(edited(text, "fuzz"), std::identity{}, edited);
}
