#pragma once

#include "view/canvas/font.hpp"
#include "view/scene/scene.hpp"

#include <optional>

namespace pcat::view {

/// What signs say. A speech bubble opens over the sign that is nearest to the cat.
class Bubbles {
public:
  /// One text for each of `Level::signs`.
  void setTexts(std::vector<std::string> texts) { texts_ = std::move(texts); }

  void advance(const Level& level, const Cat& cat, double seconds);
  void draw(const Scene& scene, const Font& font) const;

  /// Every sign's bubble at once, for a picture of the whole level.
  void drawAll(const Scene& scene, const Font& font) const;

private:
  void drawBubble(const Scene& scene, const Font& font, CellPos sign, double openness) const;

  std::vector<std::string> texts_;
  std::optional<CellPos> open_;
  double openness_ = 0;
};

} // namespace pcat::view
