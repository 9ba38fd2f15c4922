// Walks a box of its own size over a hill with pcat's mover, and prints where it goes.

#include <pcat/mover.hpp>

#include <cstdio>

using namespace pcat;

constexpr Box inPixels(Fixed left, Fixed top, Fixed right, Fixed bottom) {
  return {left * kPixel, top * kPixel, right * kPixel, bottom * kPixel};
}

int main() {
  // The third number is how many px the top side rises over 2 px to the right.
  Ground ground;
  ground.add({inPixels(0, 64, 200, 80), kStone, 0, 0});   // The floor.
  ground.add({inPixels(48, 32, 80, 64), kStone, 2, 0});   // A steep way up,
  ground.add({inPixels(80, 32, 144, 64), kStone, -1, 0}); // and a gentle way down.
  ground.add({inPixels(184, 0, 200, 64), kStone, 0, 0});  // A wall.

  Box box = inPixels(0, 20, 20, 50); // 20 x 30 px, a little above the floor.
  Fixed fallSpeed = 0;
  bool grounded = false;
  for (bool blocked = false; !blocked;) {
    Path path{box};
    blocked =
        moveX(ground, path, 4 * kPixel, grounded ? Stance::grounded : Stance::airborne).blocked;
    fallSpeed = grounded ? 0 : fallSpeed + kPixel;
    grounded = moveY(ground, path, fallSpeed);
    box = path.box();
    std::printf("x %3g  feet %2g  %s\n", toPixels(box.left), toPixels(box.bottom),
                grounded ? "on the ground" : "in the air");
  }
}
