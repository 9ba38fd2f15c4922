#include "cli/rate_picture.hpp"

#include "cli/shot.hpp"
#include "view/canvas/font.hpp"

#include <fmt/core.h>

#include <cmath>

namespace pcat::cli {
namespace {

using namespace view;

constexpr Colour kSky = rgb(0x7fd6ff);
constexpr Colour kLilac = rgb(0xc9a2ff);

constexpr TextStyle kLabelStyle{.size = 14, .colour = kInk, .align = Align::centre};
constexpr double kLabelHeight = 22;

/// Deaths that are close together.
struct Cluster {
  Vec centre{};
  Fixed top = 0;
  Fixed count = 0;
  double lives = 0; ///< What they cost in a mean run.
};

std::vector<Cluster> clustersOf(const playtester::Rating& rating, Fixed reach) {
  std::vector<Cluster> clusters;
  for (const playtester::Stretch& stretch : rating.stretches) {
    for (const Vec death : stretch.deaths) {
      auto cluster = std::find_if(clusters.begin(), clusters.end(), [&](const Cluster& other) {
        const Vec gap = other.centre - death;
        return magnitude(gap.x) < reach && magnitude(gap.y) < reach;
      });
      if (cluster == clusters.end())
        cluster = clusters.insert(cluster, {death, death.y});
      cluster->top = std::min(cluster->top, death.y);
      cluster->centre = cluster->centre + (death - cluster->centre) / ++cluster->count;
      cluster->lives += 1.0 / std::max(stretch.successes, 1);
    }
  }
  return clusters;
}

/// Draws marks on one part of the picture.
class Marker {
public:
  Marker(Canvas& canvas, const Font& font, const Projection& projection, const Level& level)
      : canvas_(canvas), font_(font), projection_(projection),
        bounds_(projection.toScreen(level.bounds())) {}

  /// A cat that fell out of the level is drawn at the bottom edge.
  Point at(Vec place) const {
    const Point point = projection_.toScreen(place);
    return {point.x, std::min(point.y, bounds_.bottom() - 8)};
  }
  Point at(CellPos cell) const { return at(cell.box().centre()); }

  void cross(Point centre) const {
    for (const auto& [width, colour] : {std::pair{3.6, faded(kInk, 0.7)}, std::pair{1.6, kCream}})
      for (const double slant : {-3.0, 3.0})
        canvas_.line(centre - Point{3, slant}, centre + Point{3, slant}, width, colour);
  }

  void ring(Point centre, Colour colour) const {
    canvas_.ring(centre, 11, 5, faded(kInk, 0.7));
    canvas_.ring(centre, 11, 2.5, colour);
  }

  void dots(Point from, Point to, Colour colour) const {
    const int count = static_cast<int>(length(to - from) / 9);
    for (int dot = 2; dot < count - 1; ++dot) {
      const Point point = from + (to - from) * (1.0 * dot / count);
      canvas_.circle(point, 2.8, faded(kInk, 0.7));
      canvas_.circle(point, 1.8, colour);
    }
  }

  /// Adds a label on a stem, above `point` or as near to that as earlier ones leave room for.
  void label(Point point, const std::string& text, Colour colour) {
    const double half = font_.width(text, kLabelStyle) / 2 + 9;
    const double x = std::max(std::min(point.x, bounds_.right() - half), bounds_.left + half);
    const double step = point.y - bounds_.top > 3 * kLabelHeight ? -27 : 27;
    Rect rect{x - half, point.y + 1.4 * step - kLabelHeight / 2, 2 * half, kLabelHeight};
    const auto overlaps = [&](const Label& other) {
      const Rect near = other.rect.grown(4);
      return rect.left < near.right() && near.left < rect.right() && rect.top < near.bottom() &&
             near.top < rect.bottom();
    };
    while (std::any_of(labels_.begin(), labels_.end(), overlaps))
      rect = rect.moved({0, step});
    labels_.push_back({{point.x, point.y + step / 2.2}, rect, text, colour});
  }

  /// Labels go on top of all else.
  void drawLabels() const {
    for (const Label& label : labels_)
      canvas_.line(label.foot, {label.foot.x, label.rect.centre().y}, 2, faded(kInk, 0.75));
    for (const Label& label : labels_) {
      canvas_.roundedRect(label.rect.grown(2), kLabelHeight / 2 + 2, kInk);
      canvas_.roundedRect(label.rect, kLabelHeight / 2, label.colour);
      font_.draw(canvas_, label.text, label.rect.centre(), kLabelStyle);
    }
  }

private:
  struct Label {
    Point foot;
    Rect rect;
    std::string text;
    Colour colour;
  };

  Canvas& canvas_;
  const Font& font_;
  const Projection& projection_;
  Rect bounds_;
  std::vector<Label> labels_;
};

void drawDeaths(Canvas& canvas, Marker& marker, const playtester::Rating& rating) {
  constexpr double kWorthALabel = 0.05;
  constexpr Fixed kMostCrosses = 24;
  for (const Cluster& cluster : clustersOf(rating, 2 * kTile)) {
    const double radius = std::min(24 + 44 * std::sqrt(cluster.lives), 110.0);
    canvas.glow(marker.at(cluster.centre), radius, faded(kCoral, 0.85));
    canvas.glow(marker.at(cluster.centre), radius / 2, faded(kGold, std::min(cluster.lives, 0.9)));
  }
  for (const playtester::Stretch& stretch : rating.stretches)
    for (Fixed index = 0; index < std::min<Fixed>(std::ssize(stretch.deaths), kMostCrosses);
         ++index)
      marker.cross(marker.at(stretch.deaths[index]));
  for (const Cluster& cluster : clustersOf(rating, 7 * kTile))
    if (cluster.lives >= kWorthALabel)
      marker.label(marker.at(Vec{cluster.centre.x, cluster.top}),
                   fmt::format("{:.2f} lives", cluster.lives), lighter(kCoral, 0.45));
}

void drawFaults(Marker& marker, const playtester::Rating& rating) {
  const auto mark = [&](CellPos cell, const std::string& text, Colour colour) {
    marker.ring(marker.at(cell), colour);
    marker.label(marker.at(cell), text, colour);
  };
  for (const playtester::BlindSpot& spot : rating.blindSpots) {
    marker.dots(marker.at(spot.place), marker.at(spot.unseen), kSky);
    marker.ring(marker.at(spot.unseen), kSky);
    mark(spot.place, "blind", kSky);
  }
  for (const CellPos trap : rating.pitfalls.traps)
    mark(trap, "trap", kLilac);
  for (const CellPos end : rating.pitfalls.deadEnds)
    mark(end, "dead end", kLilac);
  if (const auto& window = rating.tightest)
    mark(window->place, fmt::format("tightest: {} ticks", window->ticks), kGold);
}

} // namespace

void saveRatingPicture(const RatedLevel& rated, const Tuning& tuning,
                       const formats::OutputFile& file) {
  const DrawOnTop draw = [&](Canvas& canvas, const Font& font, const Projection& projection) {
    Marker marker{canvas, font, projection, rated.level};
    drawDeaths(canvas, marker, rated.rating);
    drawFaults(marker, rated.rating);
    marker.drawLabels();
  };
  saveLevelPicture(rated.level, tuning, rated.rating.route, {}, file, draw);
}

} // namespace pcat::cli
