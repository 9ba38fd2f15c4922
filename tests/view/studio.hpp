#pragma once

#include "support/scene.hpp"
#include "view/canvas/picture.hpp"
#include "view/stage.hpp"

namespace pcat::test {

/// A scene, and a stage that films it.
struct Studio {
  Studio(std::string_view picture, view::Options options) : scene(picture) {
    stage.setOptions(options);
  }

  view::Moment moment() const { return {scene.world, scene.world, scene.tuning}; }

  /// The player's view, one frame on from the last.
  view::Picture frame(view::Size size) {
    stage.advance(moment(), size, 1.0 / 60);
    return view::paint(size, [&](view::Canvas& canvas, view::Point corner) {
      stage.draw(canvas, font, moment(), {}, corner);
    });
  }

  /// All of the level, at one pixel per px.
  view::Picture whole() {
    const view::Projection all({scene.level.columns() * 16, scene.level.rows() * 16}, 16, {});
    stage.advance(moment(), {1280, 720}, 0);
    return view::paint(all.screen(), [&](view::Canvas& canvas, view::Point corner) {
      stage.drawWhole(canvas, font, moment(), {}, all, corner);
    });
  }

  Scene scene;
  view::Stage stage{scene.level};
  view::Font font;
};

/// The pixels of one colour: how many there are, and the box round them.
struct Patch {
  int count = 0;
  int left = 1 << 30, top = 1 << 30, right = 0, bottom = 0;

  friend bool operator==(const Patch&, const Patch&) = default;
};

inline Patch patchOf(const view::Picture& picture, view::Colour colour) {
  Patch patch;
  for (int y = 0; y < picture.size.height; ++y)
    for (int x = 0; x < picture.size.width; ++x)
      if (picture.at(x, y) == colour)
        patch = {patch.count + 1, std::min(patch.left, x), std::min(patch.top, y),
                 std::max(patch.right, x + 1), std::max(patch.bottom, y + 1)};
  return patch;
}

} // namespace pcat::test
