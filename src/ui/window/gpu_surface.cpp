#include "ui/window/gpu_surface.hpp"

#include "ui/window/sfml_compat.hpp"

#include <SFML/OpenGL.hpp>

#include <string_view>

namespace pcat::ui {
namespace {

sf::Color toSfml(view::Pixel pixel) { return sf::Color{pixel << 8 | view::opacityOf(pixel)}; }

void upload(const view::Image& image, sf::Texture& texture) {
  std::vector<sf::Color> colours;
  for (int y = 0; y < image.size.height; ++y)
    std::transform(image.row(y), image.row(y) + image.size.width, std::back_inserter(colours),
                   toSfml);
  if (compat::resize(texture, sf::Vector2u(image.size.width, image.size.height)))
    texture.update(reinterpret_cast<const std::uint8_t*>(colours.data()));
}

} // namespace

GpuSurface::GpuSurface(sf::RenderWindow& window)
    : window_(window), size_{static_cast<int>(window.getSize().x),
                             static_cast<int>(window.getSize().y)} {
  const sf::Vector2f extent(window.getSize());
  window.setView(sf::View(extent / 2.F, extent));
}

bool GpuSurface::isEmulated() {
  const auto* const name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const std::string_view renderer = name != nullptr ? name : "";
  return renderer.starts_with("llvmpipe") || renderer.starts_with("softpipe");
}

void GpuSurface::show() {
  drawBatch();
  window_.display();
  std::erase_if(textures_, [](const auto& kept) { return kept.first.expired(); });
}

void GpuSurface::clear(view::Pixel pixel) {
  batch_.clear();
  window_.clear(toSfml(pixel));
}

void GpuSurface::rect(const view::Rect& rect, view::Shade shade) {
  // Drivers disagree about a pixel whose centre is on an edge, so the edges are rounded here.
  const auto whole = [](double edge) { return std::ceil(static_cast<float>(edge) - 0.5F); };
  const auto corner = [&](double x, double y, float share) {
    return view::Corner{whole(x), whole(y), share};
  };
  const view::Corner first = corner(rect.left, rect.top, 0);
  const view::Corner last = corner(rect.right(), rect.bottom(), 1);
  triangle(first, corner(rect.right(), rect.top, 0), last, shade);
  triangle(first, last, corner(rect.left, rect.bottom(), 1), shade);
}

void GpuSurface::triangle(const view::Corner& a, const view::Corner& b, const view::Corner& c,
                          view::Shade shade) {
  for (const view::Corner& corner : {a, b, c}) {
    const auto weight = static_cast<std::uint32_t>(corner.share * view::kFullWeight);
    batch_.push_back(sf::Vertex{sf::Vector2f{corner.x, corner.y},
                                toSfml(view::between(shade.first, shade.second, weight))});
  }
}

void GpuSurface::convex(std::span<const view::Corner> corners, view::Pixel paint) {
  for (std::size_t i = 2; i < corners.size(); ++i)
    triangle(corners[0], corners[i - 1], corners[i], {paint, paint});
}

void GpuSurface::image(const view::SharedImage& image, int left, int top, view::Pixel tint) {
  const auto [kept, isNew] = textures_.try_emplace(image);
  if (isNew)
    upload(*image, kept->second);
  drawBatch();
  rect(image->size.rect().moved({1.0 * left, 1.0 * top}), {tint, tint});
  for (sf::Vertex& vertex : batch_)
    vertex.texCoords = vertex.position - sf::Vector2f(sf::Vector2i(left, top));
  drawBatch(&kept->second);
}

void GpuSurface::drawBatch(const sf::Texture* texture) {
  sf::RenderStates states{texture};
  // Colours are already multiplied by their opacity.
  states.blendMode = {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
  window_.draw(batch_.data(), batch_.size(), sf::PrimitiveType::Triangles, states);
  batch_.clear();
}

} // namespace pcat::ui
