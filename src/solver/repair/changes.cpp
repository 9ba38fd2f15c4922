#include "solver/repair/changes.hpp"

#include "pcat/assert.hpp"

#include <algorithm>
#include <map>

namespace pcat::solver {

TuningSheet sheetOf(const Level& level, const Changes& changes) {
  TuningSheet sheet = level.ownTuning();
  sheet.set(changes);
  return sheet;
}

bool sets(const Changes& changes, const Constant& constant) {
  return std::ranges::find(changes, &constant, &Override::constant) != changes.end();
}

Changes merged(const Changes& changes, const Changes& more) {
  std::map<const Constant*, double> values; // The constants lie in one array, in order.
  for (const Changes* list : {&changes, &more})
    for (const Override& change : *list)
      values[change.constant] = change.value;
  Changes all;
  for (const auto& [constant, value] : values)
    all.push_back({constant, value});
  return all;
}

Changes without(Changes changes, const Constant& constant) {
  std::erase_if(changes, [&](const Override& change) { return change.constant == &constant; });
  return changes;
}

const Constant& constantNamed(std::string_view name) {
  const Constant* constant = findConstant(name);
  PCAT_ASSERT(constant != nullptr);
  return *constant;
}

} // namespace pcat::solver
