#include "take.hpp"
#include "view/story/story.hpp"

using namespace pcat;
using namespace pcat::view;
using namespace pcat::test;

namespace {

Picture pictureOf(Chapter chapter, double seconds, int coat = 0, Size size = {320, 180}) {
  return paint(size, [&](Canvas& canvas, Point) { drawChapter(canvas, chapter, seconds, coat); });
}

} // namespace

TEST_CASE("each scene is a few seconds long, moves, and has the cat in its coat", "[story]") {
  const auto chapter =
      static_cast<Chapter>(GENERATE(range(0, static_cast<int>(Chapter::waking) + 1)));
  CHECK(secondsOf(chapter) < 10);
  const Picture still = pictureOf(chapter, stillOf(chapter));
  CHECK(changes(still, pictureOf(chapter, 0.5)) > 200);
  CHECK(changes(still, pictureOf(chapter, stillOf(chapter), 1)) > 100);
}

TEST_CASE("a scene keeps its shape on any screen, between dark bars", "[story]") {
  const Picture wide = pictureOf(Chapter::waking, 8, 0, {600, 180});
  CHECK(wide.at(130, 90) == kInk);
  CHECK(wide.at(150, 150) != kInk);
  const Picture tall = pictureOf(Chapter::waking, 8, 0, {320, 500});
  CHECK(tall.at(160, 160) == kInk);
  CHECK(tall.at(160, 180) != kInk);
}
