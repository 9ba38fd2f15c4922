#include "ui/screens/menu_screen.hpp"
#include "ui/screens/screens.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

constexpr view::TextStyle kNote{.size = 17, .colour = kMuted, .align = Align::centre};

/// The font's licence, a page at a time.
class Licence : public MenuScreen {
public:
  explicit Licence(Shell& shell)
      : MenuScreen(shell, {.width = 860, .top = kLinesOnPage * 20 + 10, .help = false}) {
    formats::Lines text{view::Font::licence(), "the font's licence"};
    while (const auto line = text.next())
      lines_.emplace_back(*line);
  }

  std::string title() const override { return "Font licence"; }

private:
  static constexpr int kLinesOnPage = 21;

  game::MenuItems items() override {
    const int pages = static_cast<int>(lines_.size() + kLinesOnPage - 1) / kLinesOnPage;
    return {game::slider("Page", page_, {1, std::max(pages, 2), 1, ""})};
  }

  void drawTop(const Painter& painter, const Rect& area) override {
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
  explicit Credits(Shell& shell) : MenuScreen(shell, {.width = 640, .top = 340, .help = false}) {}

  std::string title() const override { return "Credits"; }

private:
  game::MenuItems items() override {
    return {game::button("Back", [this] { shell_.screens.close(); }),
            game::button("Read the font's licence",
                         [this] { shell_.screens.open(std::make_shared<Licence>(shell_)); })};
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    constexpr std::array<std::array<const char*, 2>, 4> kEntries{{
        {"The pcat authors", "Code, levels, pictures and music, under the MIT licence"},
        {"SFML", "Window, graphics and sound, by Laurent Gomila and contributors"},
        {"Quicksand", "Lettering by Andrew Paglinawan, under the SIL Open Font License"},
        {"With thanks to", "fmt, CLI11, toml++, pugixml, nlohmann/json, zlib, zstd and Catch2"},
    }};
    Point at{area.centre().x, area.top + 20};
    for (const auto& entry : kEntries) {
      painter.text(entry[0], at, {.size = 24, .colour = kInk, .align = Align::centre});
      painter.text(entry[1], at + Point{0, 28}, kNote);
      at.y += 74;
    }
    for (const double step : {-2.0, -1.0, 0.0, 1.0, 2.0})
      view::drawPaw(painter.canvas, at + Point{step * 40, std::fmod(step, 2) == 0 ? -6.0 : 4.0}, 20,
                    kSand);
  }
};

} // namespace

void openCredits(Shell& shell) { shell.screens.open(std::make_shared<Credits>(shell)); }

} // namespace pcat::ui
