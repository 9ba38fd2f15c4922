#include "view/story/story.hpp"

#include "view/cat/coats.hpp"
#include "view/story/shot.hpp"

namespace pcat::view {
namespace {

struct Script {
  void (*draw)(const Shot& shot);
  double seconds;
  double still;
};

/// In the order of `Chapter`.
constexpr std::array<Script, 8> kScripts{{{drawShutOut, 8.2, 6},
                                          {drawOverTheFence, 5.2, 3},
                                          {drawOffTheRoof, 5.2, 3},
                                          {drawUpTheBank, 5.2, 3},
                                          {drawThroughTheWindow, 5.8, 3},
                                          {drawFallingAsleep, 7.5, 5},
                                          {drawFloatingAway, 6, 4.5},
                                          {drawWaking, 9, 8}}};

const Script& scriptOf(Chapter chapter) { return kScripts.at(static_cast<std::size_t>(chapter)); }

} // namespace

double secondsOf(Chapter chapter) { return scriptOf(chapter).seconds; }
double stillOf(Chapter chapter) { return scriptOf(chapter).still; }

void drawChapter(Canvas& canvas, Chapter chapter, double seconds, int coat) {
  const Rect screen = canvas.size().rect();
  const double scale = std::min(screen.width / kFrame.width, screen.height / kFrame.height);
  const Point corner = screen.centre() - kFrame.centre() * scale;
  canvas.clear(kInk);
  {
    const Canvas::Local frame(canvas, corner, scale);
    scriptOf(chapter).draw({canvas, seconds, kCoats.at(coat)});
  }
  // Dark bars, as at the cinema, hide all that is outside the frame.
  const Point bar = corner + Point{0, 22 * scale};
  canvas.rect({0, 0, screen.width, bar.y}, kInk);
  canvas.rect({0, screen.height - bar.y, screen.width, bar.y}, kInk);
  canvas.rect({0, 0, bar.x, screen.height}, kInk);
  canvas.rect({screen.width - bar.x, 0, bar.x, screen.height}, kInk);
}

} // namespace pcat::view
