#include "view/scenery/props.hpp"

#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace {

double opacityInFront(const Scene& scene, const Prop& prop) {
  return mix(0.22, 1.0, ramp(toPixels(gapBetween(prop.box, scene.moment.cat().box())), -6, 14));
}

} // namespace

const std::vector<PropArt>& allPropArt() {
  static const std::vector<PropArt> all = [] {
    std::vector<PropArt> list;
    for (const auto propsOfWorld : {gardenProps, rooftopsProps, pondProps, chimneysProps,
                                    atticProps, laundryProps, moonProps, homeProps})
      std::ranges::copy(propsOfWorld(), std::back_inserter(list));
    return list;
  }();
  return all;
}

Props::Props(const Level& level) {
  for (const Prop& prop : level.info().props) {
    const auto art = std::ranges::find(allPropArt(), prop.name, &PropArt::name);
    PCAT_ASSERT(art != allPropArt().end());
    placed_.push_back({&prop, &*art});
  }
}

void Props::draw(const Scene& scene, PropLayer layer) const {
  if (scene.options.highContrast)
    return;
  const Box view = scene.projection.visible().grown(2 * kTile, 2 * kTile);
  for (const auto [prop, art] : placed_) {
    if (art->layer != layer || !view.overlaps(prop->box))
      continue;
    const Point size = toPoint(prop->box.size());
    const CellPos cell = cellPosOf(prop->box.corner());
    const auto local = scene.at(cell);
    const Canvas::Local posed(scene.canvas, {prop->flipped ? size.x : 0, 0},
                              {prop->flipped ? -1.0 : 1.0, 1}, 0,
                              layer == PropLayer::inFront ? opacityInFront(scene, *prop) : 1);
    art->draw({scene, scene.canvas, size.x, size.y, cell.column * 997 + cell.row});
  }
}

} // namespace pcat::view
