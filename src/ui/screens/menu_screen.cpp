#include "ui/screens/menu_screen.hpp"

#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

constexpr double kHeadingHeight = 80;
constexpr double kHelpHeight = 46;
constexpr double kMargin = 24;

} // namespace

bool MenuScreen::press(const game::Control& control) {
  const std::optional<game::MenuKey> key = game::menuKeyOf(control);
  if (key == game::MenuKey::back)
    back();
  else if (key)
    react(list_.press(*key));
  return key.has_value();
}

void MenuScreen::point(const Pointer& pointer) {
  const bool clicked = pointer.kind == Pointer::Kind::pressed;
  if (pointer.kind == Pointer::Kind::back || (clicked && backButton_.contains(pointer.at)))
    back();
  else
    react(list_.point(pointer));
}

void MenuScreen::surface() {
  arrival_ = shell_.settings.reducedMotion ? 1 : 0;
  shell_.paused = false;
  react(std::nullopt);
}

bool MenuScreen::update(game::Duration elapsed, bool /*onTop*/) {
  const bool arriving = arrival_ < 1;
  arrival_ = std::min(1.0, arrival_ + game::toSeconds(elapsed) / 0.16);
  return list_.update(elapsed) || arriving;
}

void MenuScreen::draw(view::Canvas& canvas, const view::Font& font, bool /*onTop*/) {
  const Painter painter{canvas, font};
  const double listHeight = list_.height(layout_.rows);
  const double height =
      kHeadingHeight + layout_.top + listHeight + (layout_.help ? kHelpHeight + 10 : kMargin);
  const Point middle = painter.screen.centre() + Point{0, 24 * std::pow(1 - arrival_, 2)};
  const Rect card{middle.x - layout_.width / 2, middle.y - height / 2, layout_.width, height};
  const Rect top{card.left + kMargin, card.top + kHeadingHeight, card.width - 2 * kMargin,
                 layout_.top};

  drawShade(painter);
  drawCatCard(painter, card, heading());
  drawTop(painter, top);
  list_.draw(painter, {top.left, top.bottom(), top.width, listHeight});
  if (layout_.help)
    painter.label(list_.help(), {middle.x, card.bottom() - kHelpHeight + 14}, top.width,
                  {.size = 17, .colour = kMuted, .align = Align::centre});
  backButton_ = drawMenuFooter(painter, shell_);
}

void MenuScreen::back() {
  shell_.sound().play(audio::Cue::menuBack);
  shell_.screens.close();
}

void MenuScreen::react(MenuList::Sound sound) {
  if (sound)
    shell_.sound().play(*sound);
  list_.menu.setItems(items());
}

void drawChoosePrompt(const Painter& painter, const Shell& shell) {
  drawPrompts(painter, {painter.screen.right() - kEdge, painter.screen.bottom() - kEdgeRow},
              Align::right, {{shell.onPad() ? "Pad A" : "Enter", "Choose"}});
}

Rect drawMenuFooter(const Painter& painter, const Shell& shell) {
  drawChoosePrompt(painter, shell);
  return drawPrompts(painter, {kEdge, painter.screen.bottom() - kEdgeRow}, Align::left,
                     {{shell.onPad() ? "Pad B" : "Esc", "Back"}});
}

} // namespace pcat::ui
