#include "sim/actor_index.hpp"

#include <numeric>

namespace pcat {

template <typename Visit>
void ActorIndex::forEachSquare(const Box& area, Visit visit) const {
  for (int row = rowOf(area.top); row <= rowOf(area.bottom); ++row)
    for (int column = columnOf(area.left); column <= columnOf(area.right); ++column)
      visit(column, row);
}

ActorIndex::ActorIndex(const std::vector<Actor>& actors, const Box& bounds, Fixed margin,
                       bool (*wanted)(const Actor&))
    : columns_(static_cast<int>(bounds.right / kSquare) + 1),
      rows_(static_cast<int>(bounds.bottom / kSquare) + 1) {
  if (std::none_of(actors.begin(), actors.end(), wanted))
    return;
  // Count each square's actors, turn the counts into ends, and fill each part from its end.
  starts_.resize(static_cast<std::size_t>(columns_) * rows_ + 1);
  for (const Actor& actor : actors)
    if (wanted(actor))
      forEachSquare(actor.range.grown(margin, margin),
                    [&](int column, int row) { ++starts_[row * columns_ + column]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  numbers_.resize(starts_.back());
  for (int number = static_cast<int>(actors.size()) - 1; number >= 0; --number)
    if (wanted(actors[number]))
      forEachSquare(actors[number].range.grown(margin, margin), [&](int column, int row) {
        numbers_[--starts_[row * columns_ + column]] = number;
      });
}

void ActorIndex::within(const Box& area, std::vector<int>& found) const {
  found.clear();
  if (numbers_.empty())
    return;
  forEachSquare(area, [&](int column, int row) {
    const std::span<const int> numbers = inSquare(column, row);
    found.insert(found.end(), numbers.begin(), numbers.end());
  });
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
}

} // namespace pcat
