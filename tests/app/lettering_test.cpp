#ifdef __linux__

#include "support/catch.hpp"
#include "text_check.hpp"
#include "view/canvas/picture.hpp"

using namespace pcat;
using namespace pcat::test;
using Lines = std::vector<std::string>;

namespace {

constexpr view::TextStyle kStyle{.size = 40};

std::vector<view::Colour> pixelsOf(const view::Font& font, std::string_view text) {
  const auto draw = [&](view::Canvas& canvas, view::Point) {
    font.draw(canvas, text, {10, 40}, kStyle);
  };
  return view::paint({200, 80}, draw).pixels;
}

/// Whether `text` has ink wherever `part` has, when both are drawn from the same place.
bool startsOnScreenWith(const view::Font& font, std::string_view text, std::string_view part) {
  const std::vector<view::Colour> whole = pixelsOf(font, text);
  const std::vector<view::Colour> start = pixelsOf(font, part);
  return std::equal(whole.begin(), whole.end(), start.begin(),
                    [](view::Colour a, view::Colour b) { return a.alpha >= b.alpha; });
}

} // namespace

TEST_CASE_METHOD(TextCheck, "other scripts are drawn as letters, and not as boxes",
                 "[window][text]") {
  for (const auto& [one, other] : {std::pair{"猫", "冒"}, {"这", "们"}, {"ж", "я"}, {"ש", "ל"}}) {
    INFO(one);
    CHECK(font().hasLettersFor(one));
    CHECK_FALSE(startsOnScreenWith(font(), one, other));
  }
}

TEST_CASE_METHOD(TextCheck, "Hebrew runs from right to left, and Arabic joins up",
                 "[window][text]") {
  CHECK(startsOnScreenWith(font(), "של", "ל"));
  CHECK_FALSE(startsOnScreenWith(font(), "של", "ש"));
  CHECK(font().width("ببب", kStyle) < 2 * font().width("ب", kStyle));
}

TEST_CASE_METHOD(TextCheck, "Japanese and Chinese lines break where they may", "[window][text]") {
  const auto inThrees = [&](std::string_view text) {
    return font().wrap(text, font().width("猫猫猫", kStyle) + 4, kStyle);
  };
  CHECK(inThrees("猫の冒険です") == Lines{"猫の冒", "険です"});
  CHECK(inThrees("ねこだ。いぬ") == Lines{"ねこ", "だ。い", "ぬ"});
  CHECK(inThrees("もうちょい") == Lines{"もう", "ちょい"});
  CHECK(inThrees("あの「ねこ」") == Lines{"あの", "「ね", "こ」"});
  CHECK(inThrees("小猫说，你好") == Lines{"小猫", "说，你", "好"});
}

TEST_CASE_METHOD(TextCheck, "a line never parts a letter from its accent", "[window][text]") {
  CHECK(font().wrap("e\u0301e\u0301", 1, kStyle) == Lines{"e\u0301", "e\u0301"});
}

TEST_CASE_METHOD(TextCheck, "a no-break space looks like a space", "[window][text]") {
  CHECK(startsOnScreenWith(font(), "6 %", "6\u00a0%"));
}

#endif
