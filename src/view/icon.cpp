#include "view/icon.hpp"

#include "view/cat/figure.hpp"

namespace pcat::view {

void drawIcon(Canvas& canvas) {
  const Canvas::Local local(canvas, {}, canvas.size().width / 32.0);
  canvas.roundedRect({1, 1, 30, 30}, 7, rgb(0xf08a7c));
  canvas.circle({16, 16}, 12.6, rgb(0xffd79a));

  Pose pose{.facing = 0.8, .gaze = {0.3, -0.1}, .sitting = 1};
  for (std::size_t joint = 0; joint < pose.tail.size(); ++joint)
    pose.tail[joint] = toward(kPi * (0.95 + 0.085 * static_cast<double>(joint))) * 0.8;
  const Canvas::Local cat(canvas, {17.4, 18.6}, 1.3);
  drawCat(canvas, pose, {});
}

} // namespace pcat::view
