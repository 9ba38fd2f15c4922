#pragma once

#include "view/canvas/font.hpp"
#include "view/scene/scene.hpp"

#include <optional>

namespace pcat::view {

/// What signs say. A speech bubble opens over the sign that is nearest to the cat.
class SpeechBubbles {
public:
  /// One text for each of `Level::signs`.
  void setTexts(std::vector<std::string> texts) { texts_ = std::move(texts); }

  void advance(const Level& level, const Cat& cat, double seconds);

  /// The open bubble. It goes behind all that moves, so that it hides no danger.
  void draw(const Scene& scene, const Font& font) const;

  /// Its words once more, if the cat is in front of them. Call it after drawing the cat.
  void drawWordsOverCat(const Scene& scene, const Font& font) const;

  /// Every sign's bubble at once, for a picture of the whole level.
  void drawAll(const Scene& scene, const Font& font) const;

private:
  std::string_view textOf(const Level& level, CellPos sign) const;

  std::vector<std::string> texts_;
  std::optional<CellPos> open_;
  double openness_ = 0;
};

} // namespace pcat::view
