#include "studio.hpp"

using namespace pcat;
using namespace pcat::view;

namespace {

/// How many pixels' worth of paint a drawing leaves.
double paintUsed(const std::function<void(Canvas&)>& draw) {
  double sum = 0;
  for (const Colour pixel : paint({100, 100}, [&](Canvas&canvas, Point) { draw(canvas); }).pixels)
    sum += pixel.alpha / 255.0;
  return sum;
}

} // namespace

TEST_CASE("a smooth shape covers its true area, whichever way round it is", "[canvas]") {
  const auto error = [](double area, const std::function<void(Canvas&)>& draw) {
    return std::abs(paintUsed(draw) / area - 1);
  };
  CHECK(error(kPi * 1600, [](Canvas& c) { c.circle({50.3, 49.6}, 40, kWhite); }) < 0.015);
  CHECK(error(1500, [](Canvas& c) { c.polygon({{10, 10}, {70, 10}, {30, 60}}, kWhite); }) < 0.01);
  CHECK(error(1500, [](Canvas& c) { c.polygon({{30, 60}, {70, 10}, {10, 10}}, kWhite); }) < 0.01);
  CHECK(error(400, [](Canvas& c) { c.stroke({{10, 10}, {70, 90}}, 4, kWhite); }) < 0.03);
  CHECK(error(50, [](Canvas& c) { c.stroke({{10, 10}, {70, 90}}, 0.5, kWhite); }) < 0.1);
}

TEST_CASE("an edge on whole pixels is sharp, and a slanted one is soft", "[canvas]") {
  const Picture picture = paint({60, 60}, [](Canvas& canvas, Point) {
    canvas.roundedRect({10, 10, 40, 40}, 12, kWhite);
  });
  CHECK(picture.at(9, 30).alpha == 0);
  CHECK(picture.at(10, 30).alpha == 255);
  CHECK(std::count_if(picture.pixels.begin(), picture.pixels.end(),
                      [](Colour pixel) { return pixel.alpha > 40 && pixel.alpha < 215; }) > 30);
}

TEST_CASE("text is as sharp between pixels as on them", "[text]") {
  const Font font;
  const auto textAt = [&](Point at) {
    return paint({120, 40},
                 [&](Canvas& canvas, Point) { font.draw(canvas, "Café", at, {.size = 20}); });
  };
  const bool same = textAt({10, 20.1}).pixels == textAt({10.5, 20.6}).pixels;
  CHECK(same);
  CHECK(font.width("é", {}) == font.width("e", {}));
  CHECK(Font::licence().find("Quicksand") != std::string_view::npos);
}

TEST_CASE("text wraps at spaces, and never inside a character", "[text]") {
  using Lines = std::vector<std::string>;
  const Font font;
  CHECK(font.wrap("one two three", font.width("one two", {}), {}) == Lines{"one two", "three"});
  CHECK(font.wrap("ééééé", font.width("éé", {}), {}) == Lines{"éé", "éé", "é"});
  CHECK(font.wrap("a\n\nb", 1000, {}) == Lines{"a", "", "b"});
  CHECK(font.wrap("ab", 0, {}) == Lines{"a", "b"});
}

TEST_CASE("a cut leaves only what is on the right of its line", "[pixels]") {
  const Picture picture = paint({40, 40}, [](Canvas& canvas, Point) {
    {
      const Canvas::Cut cut(canvas, {0, 10}, {40, 10});
      canvas.rect({0, 0, 20, 40}, kWhite);
    }
    canvas.rect({20, 0, 20, 40}, kBlack);
  });
  CHECK(test::patchOf(picture, kWhite) == test::Patch{600, 0, 10, 20, 40});
  CHECK(test::patchOf(picture, kBlack).count == 800);
}

TEST_CASE("text is cut and wrapped between characters, even if it is not all UTF-8", "[pixels]") {
  CHECK(firstCharacters("żółw", 2) == "żó");
  CHECK(firstCharacters("a\xff", 9) == "a\uFFFD");
  CHECK(Font().wrap("é\xffß", 1, {}) == std::vector<std::string>{"é", "\uFFFD", "ß"});
}
