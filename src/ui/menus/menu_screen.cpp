#include "ui/menus/menu_screen.hpp"

#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using game::Control;
using game::Icon;
using text::tr;

constexpr double kHeadingHeight = 80;
constexpr double kHelpHeight = 56;
constexpr double kMargin = 24;
constexpr double kArrivalSeconds = 0.16;

/// On one line if it fits, and else on two of about the same length.
void drawHelp(const Painter& painter, std::string_view help, Point middle, double limit) {
  constexpr view::TextStyle kStyle{.size = 17, .colour = kMuted, .align = Align::centre};
  if (const double width = painter.width(help, kStyle); width > limit) {
    middle.y -= view::Font::lineHeight(kStyle) / 2;
    limit = std::min(limit, width * 0.65);
  }
  painter.paragraph(help, middle, limit, kStyle, 2);
}

} // namespace

bool MenuScreen::press(Control control) {
  const std::optional<game::MenuKey> key = game::menuKeyOf(control);
  if (key == game::MenuKey::back)
    back();
  else if (key)
    refresh(list_.press(*key));
  return key.has_value();
}

void MenuScreen::point(const Pointer& pointer) {
  if (pointsBack(pointer, screen_))
    back();
  else
    refresh(list_.point(pointer));
}

void MenuScreen::activate() {
  arrival_ = context_.settings.reducedMotion ? 1 : 0;
  refresh();
}

bool MenuScreen::update(const Frame& frame) {
  const bool arriving = arrival_ < 1;
  arrival_ = std::min(1.0, arrival_ + game::toSeconds(frame.elapsed) / kArrivalSeconds);
  screen_ = screenOf(frame.window);
  list_.place(listArea());
  return list_.update(frame.elapsed) || arriving;
}

Rect MenuScreen::card() const {
  const double height = kHeadingHeight + layout_.top + list_.height(layout_.rows) +
                        (layout_.help ? kHelpHeight : kMargin);
  const Point middle = screen_.centre() + Point{0, 24 * std::pow(1 - arrival_, 2)};
  return {middle.x - layout_.width / 2, middle.y - height / 2, layout_.width, height};
}

Rect MenuScreen::listArea() const {
  return {card().left + kMargin, card().top + kHeadingHeight + layout_.top,
          layout_.width - 2 * kMargin, list_.height(layout_.rows)};
}

void MenuScreen::draw(const DrawTarget& target) const {
  const Painter painter{target};
  const Rect rows = listArea();
  drawShade(painter);
  drawCatCard(painter, card(), heading());
  drawTop(painter, {rows.left, rows.top - layout_.top, rows.width, layout_.top});
  list_.draw(painter);
  if (layout_.help)
    drawHelp(painter, list_.help(), {rows.centre().x, rows.bottom() + 25}, rows.width);
  drawMenuFooter(painter, context_.controls);
}

void MenuScreen::back() {
  context_.speaker.play(audio::Cue::menuBack);
  context_.navigator.close();
}

void MenuScreen::refresh(MenuList::Sound sound) {
  if (sound)
    context_.speaker.play(*sound);
  list_.menu.setItems(items());
}

game::MenuItem MenuScreen::pageButton(Icon icon, std::string label, Page page,
                                      std::string help) const {
  const auto open = [this, page] { context_.navigator.open(page); };
  return game::button(icon, std::move(label), open, std::move(help));
}

game::MenuItem MenuScreen::leaveButton(const game::Course& course) const {
  const auto leave = [this, &course] { context_.navigator.goBackFrom(course); };
  if (course.replay || course.index < 0)
    return game::button(Icon::home, tr("Title screen"), leave, tr("Leave this run."));
  return game::button(Icon::levels, tr("Level select"), leave,
                      tr("Leave this run, and pick another level."));
}

game::MenuItem MenuScreen::quitButton() const {
  const auto quit = [this] { context_.navigator.quit(); };
  return game::button(Icon::power, tr("Quit"), quit,
                      tr("Fish and records are saved as you earn them."));
}

void drawChoosePrompt(const Painter& painter, const Controls& controls) {
  drawPrompts(painter, {painter.screen.right() - kEdge, painter.screen.bottom() - kEdgeRow},
              Align::right,
              {{labelOf(controls.onPad() ? Control::padA : Control::enter), tr("Choose")}}, 190);
}

void drawMenuFooter(const Painter& painter, const Controls& controls) {
  drawChoosePrompt(painter, controls);
  drawCornerButton(painter,
                   {labelOf(controls.onPad() ? Control::padB : Control::escape), tr("Back")});
}

bool pointsBack(const Pointer& pointer, const Rect& screen) {
  return pointer.kind == Pointer::Kind::back ||
         (pointer.kind == Pointer::Kind::pressed && cornerButtonArea(screen).contains(pointer.at));
}

} // namespace pcat::ui
