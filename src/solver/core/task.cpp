#include "solver/core/task.hpp"

namespace pcat::solver {

std::vector<CellPos> Task::targets() const {
  return options_.target ? std::vector{*options_.target} : level_.goals();
}

bool Task::mustStop() const {
  const auto seconds = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  };
  return (options_.cancel != nullptr && *options_.cancel) ||
         (options_.workLimit && work_ > *options_.workLimit) ||
         (options_.timeLimit && seconds() > *options_.timeLimit);
}

bool Task::hasReached(CellPos target, const World& world) const {
  if (world.status == Status::dead)
    return false;
  return level_.tile(target) == Tile::fish ? world.taken[level_.itemAt(target)]
                                           : world.checkpoint == target;
}

} // namespace pcat::solver
