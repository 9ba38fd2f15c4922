#include "formats/text.hpp"
#include "ui/menus/menus.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using text::mark;
using text::tr;

constexpr view::TextStyle kNote{.size = 17, .colour = kMuted, .align = Align::centre};

/// The fonts' licence, a page at a time. It is a legal text, and is never translated.
class Licence : public MenuScreen {
public:
  explicit Licence(const MenuContext& context)
      : MenuScreen(context, {.width = 860, .top = kLinesOnPage * 20 + 10, .help = false}) {
    formats::Lines text{view::Font::licence(), "the font's licence"};
    while (const auto line = text.next())
      lines_.emplace_back(*line);
  }

  std::string title() const override { return tr("Font licence"); }

private:
  static constexpr int kLinesOnPage = 21;

  game::MenuItems items() override {
    const int pages = static_cast<int>(lines_.size() + kLinesOnPage - 1) / kLinesOnPage;
    return {game::slider(tr("Page"), page_, {.min = 1, .max = std::max(pages, 2), .step = 1})};
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const int first = (page_ - 1) * kLinesOnPage;
    for (int line = 0; line < kLinesOnPage && first + line < std::ssize(lines_); ++line)
      painter.label(lines_[first + line], area.corner() + Point{24, 6.0 + line * 20},
                    area.width - 48, {.size = 16, .colour = kInk, .bold = false});
  }

  std::vector<std::string> lines_;
  int page_ = 1;
};

class Credits : public MenuScreen {
public:
  explicit Credits(const MenuContext& context)
      : MenuScreen(context, {.width = 720, .top = 356, .help = false}) {}

  std::string title() const override { return tr("Credits"); }

private:
  game::MenuItems items() override {
    return {game::button(tr("Back"), [this] { context_.navigator.close(); }),
            pageButton(game::Icon::none, tr("Read the fonts' licence"), Page::fontLicence)};
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    constexpr std::array<std::array<text::Message, 2>, 4> kEntries{{
        {mark("The pcat authors"), mark("Code, levels, pictures and music, under the MIT licence")},
        {mark("SFML"), mark("Window, graphics and sound, by Laurent Gomila and contributors")},
        {mark("Quicksand, M PLUS and Comfortaa"),
         mark("Lettering by Andrew Paglinawan, Coji Morishita and Johan Aakerlund")},
        {mark("With thanks to"),
         mark("SDL, fmt, CLI11, toml++, pugixml, nlohmann/json, utfcpp, libpng, libb64, libzip, "
              "zlib, "
              "zstd, FreeType, HarfBuzz, FriBidi, Fontconfig, libunibreak and Catch2")},
    }};
    Point at{area.centre().x, area.top + 20};
    for (const auto& entry : kEntries) {
      painter.label(tr(entry[0]), at, area.width,
                    {.size = 24, .colour = kInk, .align = Align::centre});
      painter.paragraph(tr(entry[1]), at + Point{0, 28}, area.width, kNote, 2);
      at.y += 74;
    }
    at.y += 16; // The last entry takes two lines.
    for (const double step : {-2.0, -1.0, 0.0, 1.0, 2.0})
      view::drawPaw(painter.canvas, at + Point{step * 40, std::fmod(step, 2) == 0 ? -6.0 : 4.0}, 20,
                    kSand);
  }
};

} // namespace

SharedScreen makeCredits(const MenuContext& context) { return std::make_shared<Credits>(context); }

SharedScreen makeFontLicence(const MenuContext& context) {
  return std::make_shared<Licence>(context);
}

} // namespace pcat::ui
