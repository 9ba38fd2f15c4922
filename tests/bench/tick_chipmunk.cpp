// As Chipmunk's manual advises for a character: static segments that know their neighbours, a
// circle that cannot turn, and the arbiters' normals to tell whether it is on the ground.

#include "course.hpp"

#include <chipmunk/chipmunk.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <random>

namespace bench {
namespace {

bool grounded(cpBody* body) {
  bool found = false;
  cpBodyEachArbiter(
      body,
      [](cpBody*, cpArbiter* arbiter, void* result) {
        *static_cast<bool*>(result) |= cpArbiterGetNormal(arbiter).y < -0.5;
      },
      &found);
  return found;
}

} // namespace

Runner chipmunkRunner(int columns) {
  const std::shared_ptr<cpSpace> space{cpSpaceNew(), cpSpaceFree};
  cpSpaceSetGravity(space.get(), cpv(0, -kGravity));
  const std::vector<float> heights = heightsOf(columns);
  const auto point = [&](int column) {
    return cpv(column * 16, heights[std::clamp(column, 0, columns)]);
  };
  std::vector<int> order(columns); // Shuffled, or its tree of boxes would grow into a list.
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937{1});
  for (const int column : order) {
    cpShape* segment =
        cpSegmentShapeNew(cpSpaceGetStaticBody(space.get()), point(column), point(column + 1), 0);
    cpSegmentShapeSetNeighbors(segment, point(column - 1), point(column + 2));
    cpSpaceAddShape(space.get(), segment);
  }
  cpSpaceReindexStatic(space.get());
  cpBody* body = cpSpaceAddBody(space.get(), cpBodyNew(1, INFINITY));
  cpBodySetPosition(body, cpv(40, 39));
  cpSpaceAddShape(space.get(), cpCircleShapeNew(body, 7, cpvzero));

  return [space, body, pilot = Pilot{columns}](int ticks) mutable {
    double covered = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      const double x = cpBodyGetPosition(body).x;
      const bool jump = pilot.advance(static_cast<int>(x)) && grounded(body);
      cpBodySetVelocity(body, cpv(pilot.direction * double{kRunSpeed},
                                  jump ? kJumpSpeed : cpBodyGetVelocity(body).y));
      cpSpaceStep(space.get(), kTick);
      covered += std::abs(cpBodyGetPosition(body).x - x);
    }
    return covered;
  };
}

} // namespace bench
