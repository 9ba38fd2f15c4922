#include "ui/workshop/gallery.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"
#include "view/thumbnail.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using audio::Cue;
using game::MenuKey;

constexpr int kColumns = 4;
constexpr int kOnPage = 2 * kColumns;
constexpr double kWidth = 1140;
constexpr double kGap = 22;
constexpr double kCardHeight = 204;

class GalleryScreen : public Screen {
public:
  GalleryScreen(const MenuContext& context, std::function<Gallery()> describe)
      : context_(context), describe_(std::move(describe)), gallery_(describe_()),
        focus_(cards() > 0 ? 0 : -buttons()) {}

  std::string title() const override { return gallery_.title; }
  bool repeats(game::Control) const override { return true; }
  void activate() override { lookAgain(); }

  bool update(const Frame& frame) override {
    screen_ = screenOf(frame.window);
    sinceLook_ += frame.elapsed;
    const bool changed = sinceLook_ > std::chrono::seconds{1} && lookAgain();
    for (int index = first_; index < endShown(); ++index)
      if (const GalleryCard& card = gallery_.cards[index]; !shown_.contains(card.key))
        shown_[card.key].face = card.face();
    return changed;
  }

  bool press(game::Control control) override {
    const std::optional<MenuKey> key = game::menuKeyOf(control);
    const int column = focus_ < 0 ? focus_ + buttons() : focus_ % kColumns;
    if (key == MenuKey::back)
      goBack();
    else if (key == MenuKey::confirm)
      choose();
    else if (key == MenuKey::previous || key == MenuKey::next)
      turnPage(key == MenuKey::next ? 1 : -1);
    else if (key == MenuKey::left || key == MenuKey::right)
      focusOn(focus_ + (key == MenuKey::right ? 1 : -1));
    else if (key == MenuKey::down)
      focusOn(focus_ < 0 ? (cards() > 0 ? first_ + std::min(column, kColumns - 1) : focus_)
                         : focus_ + kColumns);
    else if (key == MenuKey::up && focus_ >= 0)
      focusOn(focus_ >= kColumns || buttons() == 0 ? focus_ - kColumns
                                                   : std::min(column - buttons(), -1));
    return key.has_value();
  }

  void point(const Pointer& pointer) override {
    using Kind = Pointer::Kind;
    const bool clicked = pointer.kind == Kind::pressed;
    if (pointsBack(pointer, screen_))
      return goBack();
    if (pointer.kind == Kind::wheelUp || pointer.kind == Kind::wheelDown)
      return turnPage(pointer.kind == Kind::wheelDown ? 1 : -1);
    for (const int direction : {-1, 1})
      if (clicked && length(pointer.at - pageButton(direction)) < 32)
        return turnPage(direction);
    for (int index = -buttons(); index < endShown(); ++index)
      if ((index < 0 || index >= first_) && areaOf(index).contains(pointer.at) &&
          (clicked || pointer.kind == Kind::moved)) {
        focusOn(index);
        return clicked ? choose() : void();
      }
  }

  void draw(const DrawTarget& target) const override {
    const Painter painter{target};
    const Point middle = screen_.centre();
    drawShade(painter);
    painter.label(gallery_.title, middle + Point{0, -318}, kWidth,
                  {.size = 40, .align = Align::centre, .outline = kInk});
    for (int index = -buttons(); index < 0; ++index)
      drawButton(painter, index);
    for (int index = first_; index < endShown(); ++index)
      drawLevel(painter, index);
    if (cards() == 0) {
      view::drawSittingCat(painter.canvas, middle + Point{0, -20}, 130, 0);
      painter.paragraph(gallery_.ifEmpty, middle + Point{0, 100}, 960,
                        {.size = 24, .align = Align::centre, .outline = kInk}, 2);
    }
    for (const int direction : {-1, 1})
      if (hasPage(direction)) {
        painter.canvas.circle(pageButton(direction), 24, kCream);
        drawChevron(painter, pageButton(direction), 22, direction, kInk);
      }
    constexpr view::TextStyle kSmall{.size = 17, .align = Align::centre, .outline = kInk};
    painter.label(gallery_.footnote, middle + Point{0, 270}, 860, kSmall);
    painter.paragraph(gallery_.folder, middle + Point{0, 296}, 860, kSmall, 2);
    drawMenuFooter(painter, context_.controls);
  }

private:
  struct Shown {
    CardFace face;
    view::Thumbnail picture;
  };

  int cards() const { return static_cast<int>(gallery_.cards.size()); }
  int buttons() const { return static_cast<int>(gallery_.buttons.size()); }
  int endShown() const { return std::min(first_ + kOnPage, cards()); }
  Point pageButton(int direction) const { return screen_.centre() + Point{direction * 606.0, 20}; }
  bool hasPage(int direction) const { return direction < 0 ? first_ > 0 : endShown() < cards(); }

  Rect areaOf(int index) const {
    const double left = screen_.centre().x - kWidth / 2;
    const double pitch = (kWidth + kGap) / (index < 0 ? buttons() : kColumns);
    if (index < 0)
      return {left + (index + buttons()) * pitch, screen_.centre().y - 278, pitch - kGap, 56};
    const int row = index % kOnPage / kColumns;
    return {left + index % kColumns * pitch, screen_.centre().y - 192 + row * (kCardHeight + kGap),
            pitch - kGap, kCardHeight};
  }

  /// Returns whether the cards changed. The focus stays with its card if that has moved.
  bool lookAgain() {
    sinceLook_ = {};
    const Gallery before = std::exchange(gallery_, describe_());
    const auto placeOf = [&](const std::string& key) {
      return static_cast<int>(std::ranges::find(gallery_.cards, key, &GalleryCard::key) -
                              gallery_.cards.begin());
    };
    std::erase_if(shown_, [&](const auto& entry) { return placeOf(entry.first) == cards(); });
    if (focus_ >= 0 && focus_ < std::ssize(before.cards))
      if (const int place = placeOf(before.cards[focus_].key); place < cards())
        focus_ = place;
    setFocus(focus_);
    return !std::ranges::equal(before.cards, gallery_.cards, {}, &GalleryCard::key,
                               &GalleryCard::key);
  }

  void setFocus(int index) {
    focus_ = std::max(std::min(index, cards() - 1), -buttons());
    const int inView = std::max(focus_ >= 0 ? focus_ : std::min(first_, cards() - 1), 0);
    first_ = inView - inView % kOnPage;
  }

  void focusOn(int index) {
    const int before = focus_;
    setFocus(index);
    if (focus_ != before)
      context_.speaker.play(Cue::menuMove);
  }

  void turnPage(int direction) {
    if (hasPage(direction))
      focusOn(first_ + direction * kOnPage);
  }

  void choose() {
    if (focus_ >= cards())
      return;
    context_.speaker.play(Cue::menuSelect);
    (focus_ < 0 ? gallery_.buttons[focus_ + buttons()].choose : gallery_.cards[focus_].choose)();
    lookAgain();
  }

  void goBack() {
    context_.speaker.play(Cue::menuBack);
    context_.navigator.close();
  }

  void drawButton(const Painter& painter, int index) const {
    const game::MenuItem& item = gallery_.buttons[index + buttons()];
    const Rect area = areaOf(index);
    drawCard(painter, area, 28);
    if (index == focus_)
      painter.canvas.roundedRect(area.grown(-4), 24, kGold);
    drawMenuIcon(painter.canvas, item.icon, {area.left + 32, area.centre().y}, 24,
                 index == focus_ ? kInk : kTeal);
    painter.label(item.label, {area.left + 56, area.centre().y}, area.width - 70,
                  {.size = 21, .colour = kInk});
  }

  void drawLevel(const Painter& painter, int index) const {
    const auto found = shown_.find(gallery_.cards[index].key);
    if (found == shown_.end())
      return;
    const auto& [face, picture] = found->second;
    view::Canvas& canvas = painter.canvas;
    const Rect card = areaOf(index).moved({0, index == focus_ ? -4.0 : 0});
    if (index == focus_)
      canvas.roundedFrame(card.grown(7), 24, 9, kGold);
    if (face.stacked)
      for (const double angle : {0.05, -0.04}) {
        const view::Canvas::Local tilted{canvas, card.centre(), {1, 1}, angle};
        canvas.roundedRect(card.moved(card.centre() * -1), 18, view::darker(kSand, angle + 0.06));
      }
    drawCard(painter, card, 18);

    const Rect still{card.left + 10, card.top + 10, card.width - 20, card.height - 76};
    if (face.level) {
      picture.draw(canvas, painter.font(), still, *face.level);
    } else {
      canvas.rect(still, kSand);
      view::drawPaw(canvas, still.centre(), 56, kCream);
    }
    canvas.roundedFrame(still.grown(5), 15, 6, kCream); // Rounds the picture's corners.
    if (gallery_.numbered) {
      const Point badge = still.corner() + Point{24, 24};
      canvas.circle(badge, 18, kCream);
      painter.text(std::to_string(index + 1), badge,
                   {.size = 18, .colour = kInk, .align = Align::centre});
    }
    painter.label(face.name, {still.left + 6, still.bottom() + 22}, still.width - 12,
                  {.size = 21, .colour = kInk});
    painter.label(face.note, {still.left + 6, still.bottom() + 47}, still.width - 12,
                  {.size = 15, .colour = kMuted});
  }

  MenuContext context_;
  std::function<Gallery()> describe_;
  Gallery gallery_;
  std::map<std::string, Shown> shown_; ///< By key.
  int focus_;                          ///< A card's index. The buttons count up to -1.
  int first_ = 0;
  Rect screen_ = screenOf(Frame{}.window);
  game::Duration sinceLook_{};
};

} // namespace

std::shared_ptr<Screen> makeGallery(const MenuContext& context, std::function<Gallery()> describe) {
  return std::make_shared<GalleryScreen>(context, std::move(describe));
}

} // namespace pcat::ui
