// A gate is solid until every drop of its colour is popped.

#include "sim/mechanic.hpp"
#include "sim/surroundings.hpp"

namespace pcat {
namespace {

bool isGateOpen(const Surroundings& around, CellPos cell) {
  return around.world.dropsLeft[kindOf(around.level.tile(cell)).colour] == 0;
}

} // namespace

extern const Mechanic kColourGate{.isOpen = isGateOpen};

} // namespace pcat
