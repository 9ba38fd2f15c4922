#pragma once

#include "view/scene/scene.hpp"

#include <string_view>
#include <vector>

namespace pcat::view {

enum class PropLayer : std::uint8_t {
  behind,   ///< Over the back wall, and behind the ground.
  onGround, ///< Over the ground, and behind all that can be touched.
  inFront,  ///< Over everything. It fades as the cat comes near, so it can hide a secret.
};

/// What the painter of a prop is given. It draws in px from the prop's top-left corner.
struct PropScene {
  const Scene& scene;
  Canvas& canvas;
  double width;
  double height;
  int seed; ///< For `chance`, so that no two are quite alike.
};

/// The picture of a prop that assets/props lists. It may stick out of its box by two tiles.
struct PropArt {
  std::string_view name;
  PropLayer layer;
  void (*draw)(const PropScene& prop);
};

// Each world's props are in the folder of its name. Any level may use any of them.
std::vector<PropArt> gardenProps();
std::vector<PropArt> rooftopsProps();
std::vector<PropArt> pondProps();
std::vector<PropArt> chimneysProps();
std::vector<PropArt> atticProps();
std::vector<PropArt> laundryProps();
std::vector<PropArt> moonProps();
std::vector<PropArt> homeProps();

} // namespace pcat::view
