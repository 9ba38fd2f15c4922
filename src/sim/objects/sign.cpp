// A sign does nothing to the cat. The level lists them, so that each gets its hint.

#include "sim/mechanic.hpp"

namespace pcat {
namespace {

void spawnSign(const LevelMap&, CellPos cell, LevelObjects& objects) {
  objects.signs.push_back(cell);
}

} // namespace

extern const Mechanic kSign{.spawn = spawnSign};

} // namespace pcat
