#include "ui/screens/menu_screen.hpp"
#include "ui/screens/scenery.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/level_card.hpp"
#include "ui/widgets/parts.hpp"

#include <fmt/core.h>

#include <utility>

namespace pcat::ui {
namespace {

using game::MenuKey;

constexpr double kGap = 24;
constexpr double kCardHeight = 216;
constexpr double kGridWidth = 1120;
constexpr int kMostOnPage = 8;

/// The levels of one world, on two rows of cards under a row of tabs.
class LevelSelect : public Screen {
public:
  LevelSelect(Shell& shell, Scenery& scenery, int focus)
      : shell_(shell), scenery_(scenery), records_(game::levelRecords(shell.saves.progress())),
        focus_(focus) {
    for (int index = 0; index < std::ssize(records_); ++index) {
      if (pages_.empty() || themeOf(index) != themeOf(index - 1) ||
          pages_.back().count == kMostOnPage)
        pages_.push_back({index, 0});
      ++pages_.back().count;
    }
    scenery.setTheme(themeOf(focus));
  }

  std::string title() const override { return "Levels"; }
  bool repeats(const game::Control&) const override { return true; }
  bool update(game::Duration, bool) override { return false; }

  bool press(const game::Control& control) override {
    const std::optional<MenuKey> key = game::menuKeyOf(control);
    const Page page = pages_[pageOfFocus()];
    const int column = (focus_ - page.first) % page.columns();
    if (key == MenuKey::back)
      leave();
    else if (key == MenuKey::confirm)
      choose();
    else if (key == MenuKey::previous || (key == MenuKey::left && column == 0))
      turnPage(-1);
    else if (key == MenuKey::next ||
             (key == MenuKey::right && (column + 1 == page.columns() || focus_ == page.last())))
      turnPage(1);
    else if (key == MenuKey::left || key == MenuKey::right)
      focusOn(focus_ + (key == MenuKey::left ? -1 : 1));
    else if (key == MenuKey::up)
      focusOn(page.first + column);
    else if (key == MenuKey::down)
      focusOn(std::min(page.first + page.columns() + column, page.last()));
    return key.has_value();
  }

  void point(const Pointer& pointer) override {
    using Kind = Pointer::Kind;
    const bool clicked = pointer.kind == Kind::pressed;
    if (pointer.kind == Kind::back || (clicked && backButton_.contains(pointer.at)))
      return leave();
    if (pointer.kind == Kind::wheelUp || pointer.kind == Kind::wheelDown)
      return turnPage(pointer.kind == Kind::wheelUp ? -1 : 1);
    for (int number = 0; number < std::ssize(pages_); ++number)
      if (clicked && tabAt(number).contains(pointer.at))
        focusOn(pages_[number].first);
    const Page page = pages_[pageOfFocus()];
    for (int index = page.first; index <= page.last(); ++index)
      if (pointer.kind != Kind::released && cardAt(page, index).contains(pointer.at)) {
        focusOn(index);
        if (clicked)
          choose();
      }
  }

  void draw(view::Canvas& canvas, const view::Font& font, bool /*onTop*/) override {
    const Painter painter{canvas, font};
    middle_ = painter.screen.centre();
    for (int number = 0; number < std::ssize(pages_); ++number)
      drawTab(painter, number);
    const Page page = pages_[pageOfFocus()];
    for (int index = page.first; index <= page.last(); ++index)
      drawLevelCard(painter, cardAt(page, index), records_[index], index == focus_);

    const game::LevelRecord& record = records_[focus_];
    const LevelInfo& info = record.course.level->info();
    const std::string gold = info.par > 0 ? "  ·  Gold: " + game::clockText(info.par) : "";
    const std::string note = record.open ? info.idea + gold : "Finish or skip the level before it.";
    const view::TextStyle style{.size = 18, .align = Align::centre};
    const double width = std::min(painter.width(note, style), kGridWidth - 40);
    if (!note.empty())
      drawPill(painter, {middle_.x - width / 2 - 20, middle_.y + 242, width + 40, 42});
    painter.label(note, middle_ + Point{0, 263}, kGridWidth - 40, style);
    backButton_ = drawMenuFooter(painter, shell_);
  }

private:
  struct Page {
    int first;
    int count;

    int last() const { return first + count - 1; }
    int columns() const { return std::max(3, (count + 1) / 2); }
  };

  Theme themeOf(int index) const { return records_[index].course.level->info().theme; }

  int pageOfFocus() const {
    int number = 0;
    while (pages_[number].last() < focus_)
      ++number;
    return number;
  }

  Rect tabAt(int number) const {
    const auto count = static_cast<double>(pages_.size());
    const double width = std::min(228.0, (kGridWidth + 12) / count);
    return {middle_.x + (number - count / 2) * width + 6, middle_.y - 332, width - 12, 72};
  }

  Rect cardAt(Page page, int index) const {
    const double pitch = (kGridWidth + kGap) / page.columns();
    const int row = (index - page.first) / page.columns();
    return {middle_.x - kGridWidth / 2 + (index - page.first) % page.columns() * pitch,
            middle_.y - 232 + row * (kCardHeight + kGap), pitch - kGap, kCardHeight};
  }

  void drawTab(const Painter& painter, int number) const {
    const Page page = pages_[number];
    const bool shown = number == pageOfFocus();
    const Rect tab = tabAt(number);
    const Point middle = tab.centre();
    if (shown) {
      painter.canvas.polygon(
          {middle + Point{-14, 34}, middle + Point{14, 34}, middle + Point{0, 50}}, kCream);
      painter.canvas.roundedRect(tab, 22, kCream);
    } else {
      drawPill(painter, tab);
    }
    const Colour ink = shown ? kInk : kCream;
    painter.label(game::nameOf(themeOf(page.first)), middle + Point{0, -13}, tab.width - 12,
                  {.size = 24, .colour = ink, .align = Align::centre});
    const game::Tally tally =
        game::tallyOf({&records_[page.first], static_cast<std::size_t>(page.count)});
    if (tally.open > 0)
      painter.text(fmt::format("{} / {} fish", tally.caught, tally.fish), middle + Point{0, 17},
                   {.size = 17, .colour = shown ? kMuted : kSand, .align = Align::centre});
    else
      drawLock(painter, middle + Point{0, 17}, 18, shown ? kMuted : kSand);
  }

  void focusOn(int index) {
    if (std::exchange(focus_, index) != index)
      shell_.sound().play(audio::Cue::menuMove);
    scenery_.setTheme(themeOf(index));
  }

  void turnPage(int by) {
    const int number = pageOfFocus() + by;
    if (number >= 0 && number < std::ssize(pages_))
      focusOn(pages_[number].first);
  }

  void choose() {
    const game::LevelRecord& record = records_[focus_];
    shell_.sound().play(record.open ? audio::Cue::menuSelect : audio::Cue::denied);
    if (record.open)
      goTo(shell_, record.course);
  }

  void leave() {
    shell_.sound().play(audio::Cue::menuBack);
    shell_.screens.close();
  }

  Shell& shell_;
  Scenery& scenery_;
  std::vector<game::LevelRecord> records_;
  std::vector<Page> pages_;
  int focus_;
  Point middle_;
  Rect backButton_;
};

} // namespace

void openLevelSelect(Shell& shell, Scenery& scenery, int focus) {
  shell.screens.open(std::make_shared<LevelSelect>(shell, scenery, focus));
}

} // namespace pcat::ui
