#include "ui/editor/palette.hpp"

#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

using audio::Cue;
using game::Control;
using game::MenuKey;

constexpr int kColumns = 8;
constexpr int kRows = 3;
constexpr int kOnPage = kColumns * kRows;
constexpr Point kCell{126, 142};
constexpr double kMargin = 24;
constexpr double kTabHeight = 46;

class Palette : public Screen {
public:
  Palette(const MenuContext& context, Desk& desk, Theme world)
      : context_(context), desk_(desk), shelves_(editor::shelves(world)) {
    for (shelf_ = static_cast<int>(shelves_.size()) - 1; shelf_ > 0; --shelf_)
      if (std::ranges::count(pieces(), desk.bench.piece()) > 0)
        break;
    focusOn(static_cast<int>(std::ranges::find(pieces(), desk.bench.piece()) - pieces().begin()));
  }

  std::string title() const override { return text::trIn("editor", "All pieces"); }
  bool repeats(Control) const override { return true; }

  bool update(const Frame& frame) override {
    screen_ = screenOf(frame.window);
    return false;
  }

  bool press(Control control) override {
    const std::optional<MenuKey> key = game::menuKeyOf(control);
    if (key == MenuKey::back || control == Control::tab || control == Control::padY)
      close(Cue::menuBack);
    else if (key == MenuKey::confirm)
      choose();
    else if (key == MenuKey::previous || key == MenuKey::next)
      turnTo(shelf_ + (key == MenuKey::next ? 1 : -1));
    else if (key == MenuKey::up || key == MenuKey::down)
      focusOn(focus_ + (key == MenuKey::down ? kColumns : -kColumns));
    else if (key)
      moveAcross(key == MenuKey::right ? 1 : -1);
    return key.has_value();
  }

  void point(const Pointer& pointer) override {
    using Kind = Pointer::Kind;
    const bool clicked = pointer.kind == Kind::pressed;
    desk_.pointer = pointer.at;
    if (pointer.kind == Kind::back || (clicked && !card().contains(pointer.at)))
      return close(Cue::menuBack);
    if (pointer.kind == Kind::wheelUp || pointer.kind == Kind::wheelDown)
      return turnPage(pointer.kind == Kind::wheelDown ? 1 : -1);
    for (const int direction : {-1, 1})
      if (clicked && pageButton(direction).contains(pointer.at))
        return turnPage(direction);
    for (int shelf = 0; clicked && shelf < std::ssize(shelves_); ++shelf)
      if (tabOf(shelf).contains(pointer.at))
        return turnTo(shelf);
    for (int index = firstShown(); index < endShown(); ++index)
      if (cellOf(index).contains(pointer.at)) {
        focusOn(index);
        if (clicked)
          choose();
      }
  }

  void draw(const DrawTarget& target) const override {
    const Painter painter{target};
    drawShade(painter);
    drawCard(painter, card());
    for (int shelf = 0; shelf < std::ssize(shelves_); ++shelf) {
      const Rect tab = tabOf(shelf).grown(-3);
      painter.canvas.roundedRect(tab, tab.height / 2, shelf == shelf_ ? kTeal : kSand);
      painter.label(
          text::tr(shelves_[shelf].name), tab.centre(), tab.width - 20,
          {.size = 20, .colour = shelf == shelf_ ? kCream : kInk, .align = Align::centre});
    }
    for (int index = firstShown(); index < endShown(); ++index)
      drawPiece(painter, index);
    drawPages(painter);
    drawMenuFooter(painter, context_.controls);
  }

private:
  const std::vector<editor::Piece>& pieces() const { return shelves_[shelf_].pieces; }
  int count() const { return static_cast<int>(pieces().size()); }
  int firstShown() const { return focus_ - focus_ % kOnPage; }
  int endShown() const { return std::min(firstShown() + kOnPage, count()); }

  Rect card() const {
    const Point size{kColumns * kCell.x + 2 * kMargin, kRows * kCell.y + kTabHeight + 92};
    return {screen_.centre().x - size.x / 2, screen_.centre().y - size.y / 2 - 16, size.x, size.y};
  }

  Rect tabOf(int shelf) const {
    const double width = kColumns * kCell.x / static_cast<double>(shelves_.size());
    return {card().left + kMargin + shelf * width, card().top + 20, width, kTabHeight};
  }

  Rect cellOf(int index) const {
    const int row = index % kOnPage / kColumns;
    return {card().left + kMargin + index % kColumns * kCell.x,
            card().top + kTabHeight + 34 + row * kCell.y, kCell.x, kCell.y};
  }

  Rect pageButton(int direction) const {
    return {card().centre().x + direction * 70 - 22, card().bottom() - 52, 44, 44};
  }

  void focusOn(int index) { focus_ = std::clamp(index, 0, count() - 1); }

  /// Past the end of a row lies the next shelf.
  void moveAcross(int direction) {
    const int column = focus_ % kColumns + direction;
    if (column < 0 || column == kColumns || focus_ + direction == count())
      turnTo(shelf_ + direction);
    else
      focusOn(focus_ + direction);
  }

  void turnTo(int shelf) {
    const auto shelves = static_cast<int>(shelves_.size());
    shelf_ = (shelf + shelves) % shelves;
    focus_ = 0;
    context_.speaker.play(Cue::menuMove);
  }

  void turnPage(int direction) {
    if (const int first = firstShown() + direction * kOnPage; first >= 0 && first < count())
      focusOn(first);
  }

  void choose() {
    desk_.take(pieces()[focus_]);
    close(Cue::menuSelect);
  }

  void close(Cue cue) {
    context_.speaker.play(cue);
    context_.navigator.close();
  }

  void drawPiece(const Painter& painter, int index) const {
    const Rect cell = cellOf(index);
    if (index == focus_)
      painter.canvas.roundedRect(cell.grown(-2), 18, kGold);
    desk_.swatches.drawOnSky(painter, pieces()[index],
                             {cell.centre().x - 41, cell.top + 10, 82, 82});
    painter.paragraph(nameOf(pieces()[index]), {cell.centre().x, cell.top + 105}, cell.width - 10,
                      {.size = 15, .colour = kInk, .align = Align::centre}, 2);
  }

  void drawPages(const Painter& painter) const {
    if (count() <= kOnPage) {
      painter.label(text::tr(shelves_[shelf_].advice),
                    {card().centre().x, pageButton(1).centre().y}, card().width - 60,
                    {.size = 17, .colour = kMuted, .align = Align::centre});
      return;
    }
    for (const int direction : {-1, 1}) {
      painter.canvas.circle(pageButton(direction).centre(), 18, kSand);
      drawChevron(painter, pageButton(direction).centre(), 16, direction, kInk);
    }
    painter.text(fractionText(focus_ / kOnPage + 1, (count() + kOnPage - 1) / kOnPage),
                 {card().centre().x, pageButton(1).centre().y},
                 {.size = 18, .colour = kInk, .align = Align::centre});
  }

  MenuContext context_;
  Desk& desk_;
  std::vector<editor::Shelf> shelves_;
  Rect screen_ = screenOf(Frame{}.window);
  int shelf_ = 0;
  int focus_ = 0;
};

} // namespace

std::shared_ptr<Screen> makePalette(const MenuContext& context, Desk& desk, Theme world) {
  return std::make_shared<Palette>(context, desk, world);
}

} // namespace pcat::ui
