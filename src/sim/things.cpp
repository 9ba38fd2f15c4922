// What happens when the cat's path crosses a cell that holds a thing.

#include "sim/turn.hpp"

#include <tuple>

namespace pcat {
namespace {

struct Touch {
  Fixed distance; ///< Along the path.
  Tile tile;
  CellPos place;
  bool fresh; ///< Whether the cat was clear of it when the tick began.

  /// Things count in the order in which they are met. In a tie, the goal comes first.
  auto order() const {
    return std::tuple{distance, tile != Tile::goal, tile, place.row, place.column};
  }
};

void eatFish(Turn& turn, CellPos place) {
  auto taken = turn.world.taken[turn.level.itemAt(place)];
  if (taken)
    return;
  taken = true;
  ++turn.world.fish;
  turn.tell(EventKind::fish, place.box());
}

void reachCheckpoint(Turn& turn, CellPos place) {
  while (turn.level.tile(place) != Tile::checkpoint)
    ++place.row;
  if (turn.world.checkpoint == place)
    return;
  turn.world.checkpoint = place;
  turn.world.checkpointForm = turn.cat.form == Form::flap ? Form::flap : Form::walk;
  turn.tell(EventKind::checkpoint, place.box());
}

void springUp(Turn& turn, CellPos place) {
  if (turn.cat.form == Form::ball || turn.cat.velocity.y < 0)
    return;
  turn.toss(turn.tuning.spring_speed);
  turn.cat.airJumpsUsed = 0;
  turn.tell(EventKind::spring, place.box());
}

void pickUp(Turn& turn, const Touch& touch, Form form) {
  if (touch.fresh && (turn.cat.form != form || form == Form::ball))
    turn.transform(form);
}

void apply(Turn& turn, const Touch& touch) {
  switch (touch.tile) {
  case Tile::goal:
    turn.world.status = Status::won;
    return turn.tell(EventKind::win);
  case Tile::fish:
    return eatFish(turn, touch.place);
  case Tile::air: // Only the air above a checkpoint is a thing.
  case Tile::checkpoint:
    return touch.fresh ? reachCheckpoint(turn, touch.place) : void();
  case Tile::spring:
    return springUp(turn, touch.place);
  case Tile::wings:
    return pickUp(turn, touch, Form::flap);
  case Tile::yarn:
    return pickUp(turn, touch, Form::ball);
  case Tile::paws:
    return pickUp(turn, touch, Form::walk);
  case Tile::pipe:
    return turn.hurt(Harm::pipe);
  default:
    return turn.hurt(Harm::spikes);
  }
}

using Places = SmallList<CellPos, 128>;

void touchInOrder(Turn& turn, const Places& places) {
  SmallList<Touch, 128> touches;
  for (const CellPos place : places) {
    const Tile tile = turn.level.cell(place).tile;
    const Box box = boundsOf(kindOf(tile), place);
    if (const std::optional<Fixed> distance = turn.path.distanceTo(box))
      touches.add({*distance, tile, place, !boxAt(turn.path.start()).overlaps(box)});
  }
  std::sort(touches.begin(), touches.end(),
            [](const Touch& a, const Touch& b) { return a.order() < b.order(); });
  for (const Touch& touch : touches)
    if (turn.world.status == Status::playing)
      apply(turn, touch);
}

} // namespace

void touchThings(Turn& turn) {
  Places places;
  turn.level.things().forEachIn(turn.path.bounds(), [&](CellPos place) { places.add(place); });
  if (!places.empty())
    touchInOrder(turn, places);
}

} // namespace pcat
