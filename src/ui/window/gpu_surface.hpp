#pragma once

#include "ui/window/surface.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <map>

namespace pcat::ui {

/// Collects shapes in one vertex array, and hands them to SFML in as few calls as it can.
class GpuSurface final : public Surface, private view::Target {
public:
  explicit GpuSurface(sf::RenderWindow& window);

  /// Whether the open window has no GPU behind it, so that OpenGL runs on the processor.
  static bool isEmulated();

  view::Target& target() override { return *this; }
  void show() override;

private:
  view::Size size() const override { return size_; }
  void clear(view::Pixel pixel) override;
  void rect(const view::Rect& rect, view::Shade shade) override;
  void triangle(const view::Corner& a, const view::Corner& b, const view::Corner& c,
                view::Shade shade) override;
  void convex(std::span<const view::Corner> corners, view::Pixel paint) override;
  void image(const view::SharedImage& image, int left, int top, view::Pixel tint) override;

  void drawBatch(const sf::Texture* texture = nullptr);

  sf::RenderWindow& window_;
  view::Size size_;
  std::vector<sf::Vertex> batch_;
  std::map<std::weak_ptr<const view::Image>, sf::Texture, std::owner_less<>> textures_;
};

} // namespace pcat::ui
