#pragma once

#include "view/props/prop_art.hpp"

namespace pcat::view {

/// The props of all worlds.
const std::vector<PropArt>& allPropArt();

/// The props of one level, each with its picture.
class Props {
public:
  /// `level` must outlive this.
  explicit Props(const Level& level);

  void draw(const Scene& scene, PropLayer layer) const;

private:
  struct Placed {
    const Prop* prop;
    const PropArt* art;
  };
  std::vector<Placed> placed_;
};

} // namespace pcat::view
