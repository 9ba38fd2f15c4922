#include "ui/editor/toolbar.hpp"

#include "editor/draft/header.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using game::Control;
using text::tr;

constexpr double kButton = 46;
constexpr double kPadding = 5;
constexpr double kSlot = 62;
constexpr double kNameWidth = 230;
constexpr double kBottomHeight = kSlot + 2 * kPadding;
constexpr Point kAcross{kButton, 0};
constexpr Point kDownward{0, kButton};

std::string slotKey(std::size_t slot) { return std::to_string((slot + 1) % 10); }

} // namespace

void Toolbar::layOut() {
  using enum Command;
  const Rect screen = desk_.viewport.screen();
  cards_.clear();
  buttons_.clear();
  addCard({kEdge, kEdge}, kAcross, {menu, undo, redo, save, level});
  cards_.back().width += kNameWidth - kButton;
  buttons_.back().area.width = kNameWidth;
  addCard({kEdge, 92}, kDownward,
          {brush, ground, line, rectangle, fill, eraser, pick, select, link, settings});
  addCard({screen.right() - kEdge - kButton - 2 * kPadding, screen.bottom() - 346}, kDownward,
          {findings, arc, findCat, zoomIn, zoomOut});
  buttons_.push_back({{kEdge, screen.bottom() - kEdge - kBottomHeight, 180, kBottomHeight}, play});
  addSlots();
  addSelectionCard();
}

void Toolbar::addCard(Point corner, Point step, std::initializer_list<Command> commands) {
  Rect area{corner.x + kPadding, corner.y + kPadding, kButton, kButton};
  for (const Command command : commands) {
    buttons_.push_back({area, command});
    area = area.moved(step);
  }
  const Rect& last = buttons_.back().area;
  cards_.push_back({corner.x, corner.y, last.right() + kPadding - corner.x,
                    last.bottom() + kPadding - corner.y});
}

void Toolbar::addSlots() {
  const Rect screen = desk_.viewport.screen();
  const double width = kSlot * static_cast<double>(desk_.slots.size() + 1) + 2 * kPadding;
  const Rect card{screen.centre().x - width / 2 - 36, screen.bottom() - kEdge - kBottomHeight,
                  width, kBottomHeight};
  cards_.push_back(card);
  Rect area{card.left + kPadding, card.top + kPadding, kSlot, kSlot};
  for (std::size_t slot = 0; slot < desk_.slots.size(); ++slot, area.left += kSlot)
    buttons_.push_back({area, Command::brush, slot});
  buttons_.push_back({area, Command::palette});
}

/// It floats over the selection, and keeps clear of the other cards.
void Toolbar::addSelectionCard() {
  const editor::Workbench& bench = desk_.bench;
  if (!bench.selection() || bench.anchor() || bench.holdsClip())
    return;
  const Rect selected = desk_.viewport.rectOf(bench.selection()->area);
  const Rect screen = desk_.viewport.screen();
  const double width = 5 * kButton + 2 * kPadding;
  const Point corner{
      std::clamp(selected.centre().x - width / 2, 90.0, screen.right() - 360 - width),
      std::clamp(selected.top - 70, 92.0, screen.bottom() - 200)};
  using enum Command;
  addCard(corner, kAcross, {copy, cut, paste, mirror, remove});
}

const Toolbar::Button* Toolbar::buttonAt(Point point) const {
  const auto found =
      std::ranges::find_if(buttons_, [&](const Button& each) { return each.area.contains(point); });
  return found == buttons_.end() ? nullptr : &*found;
}

bool Toolbar::covers(Point point) const {
  return buttonAt(point) != nullptr ||
         std::ranges::any_of(cards_, [&](const Rect& card) { return card.contains(point); });
}

bool Toolbar::enabled(Command command) const {
  if (command == Command::undo || command == Command::redo)
    return command == Command::undo ? desk_.history().canUndo() : desk_.history().canRedo();
  if (command == Command::zoomIn || command == Command::zoomOut)
    return desk_.viewport.canZoom(command == Command::zoomIn ? 1 : -1);
  return true;
}

bool Toolbar::isOn(const Button& button) const {
  const editor::Tool tool = desk_.bench.tool();
  if (button.slot)
    return desk_.slots[*button.slot] == desk_.bench.piece() &&
           (paintsPieces(tool) || tool == editor::Tool::eraser);
  return toolOf(button.command) == tool || (button.command == Command::arc && desk_.showsArc) ||
         (button.command == Command::findings && desk_.showsFindings);
}

// ---- The picture

void Toolbar::draw(const Painter& painter) const {
  for (const Rect& card : cards_)
    drawCard(painter, card, 18);
  for (const Button& button : buttons_)
    drawButton(painter, button);
  drawAdvice(painter);
}

void Toolbar::drawButton(const Painter& painter, const Button& button) const {
  const Rect& area = button.area;
  const Command command = button.command;
  const bool pointed = area.contains(desk_.pointer) && !desk_.bench.anchor() && enabled(command);
  if (button.slot)
    return drawSlot(painter, area.moved({0, pointed ? -3.0 : 0}), *button.slot, isOn(button));
  if (command == Command::play)
    return drawPlayButton(painter, area, pointed);

  view::Canvas& canvas = painter.canvas;
  Colour ink = !enabled(command) ? view::darker(kSand, 0.1) : isOn(button) ? kInk : kMuted;
  if (command == Command::palette) {
    canvas.roundedRect(area.grown(-5), 12, pointed ? view::lighter(kTeal, 0.15) : kTeal);
    ink = kCream;
  } else if (isOn(button) || pointed) {
    canvas.roundedRect(area.grown(-1), 13, isOn(button) ? kGold : kSand);
  }
  const Point centre{area.left + area.height / 2, area.centre().y};
  drawCommandIcon(canvas, command, centre, area.height * 0.52, ink);
  if (command == Command::save && desk_.document->edited()) {
    canvas.circle(centre + Point{12, -12}, 7, kCream);
    canvas.circle(centre + Point{12, -12}, 5, kCoral);
  }
  if (command == Command::level) {
    const std::string name = valueOf(desk_.draft(), "name");
    painter.label(name.empty() ? tr("No name yet") : name, centre + Point{22, 0}, area.width - 54,
                  {.size = 20, .colour = kInk});
  }
}

void Toolbar::drawSlot(const Painter& painter, const Rect& area, std::size_t slot, bool on) const {
  const Rect square = on ? area.grown(-1).moved({0, -8}) : area.grown(-5);
  if (on)
    painter.canvas.roundedRect(square.grown(4), 16, kGold);
  desk_.swatches.drawOnSky(painter, desk_.slots[slot], square);
}

void Toolbar::drawPlayButton(const Painter& painter, const Rect& area, bool pointed) const {
  drawCard(painter, area, 22);
  painter.canvas.roundedRect(area.grown(-5), 17, pointed ? view::lighter(kGold, 0.25) : kGold);
  drawCommandIcon(painter.canvas, Command::play, {area.left + 42, area.centre().y}, 32, kInk);
  painter.label(nameOf(Command::play), {area.left + 114, area.centre().y}, 100,
                {.size = 30, .colour = kInk, .align = Align::centre});
}

void Toolbar::drawAdvice(const Painter& painter) const {
  if (controls_.onPad()) {
    if (buttonAt(desk_.pointer) != nullptr)
      return; // A tip shows instead.
    drawPrompts(painter, {painter.screen.centre().x - 36, painter.screen.bottom() - 124},
                Align::centre,
                {{labelOf(Control::padA), nameOf(static_cast<Command>(desk_.bench.tool()))},
                 {labelOf(Control::padX), nameOf(Command::eraser)},
                 {labelOf(Control::padB), nameOf(Command::undo)},
                 {labelOf(Control::padY), nameOf(Command::palette)},
                 {labelOf(Control::padBack), nameOf(Command::play)}},
                900);
    return;
  }
  const std::string advice = desk_.bench.holdsClip()
                                 ? tr("Click to set it down. The right button drops it.")
                                 : adviceOn(desk_.bench.tool());
  constexpr view::TextStyle kStyle{.size = 16, .align = Align::centre};
  const Rect pill{painter.screen.centre().x - 188, 8, 470, 48};
  const double width = painter.width(advice, kStyle);
  const bool twoLines = width > pill.width - 30;
  const double limit =
      std::min(pill.width - 30, twoLines ? width * 0.62 : width + 1); // Two even lines.
  drawPill(painter, pill);
  painter.paragraph(advice, pill.centre() - Point{0, twoLines ? 11.0 : 0}, limit, kStyle, 2);
}

void Toolbar::drawTip(const Painter& painter) const {
  const Button* button = buttonAt(desk_.pointer);
  if (button == nullptr || desk_.bench.anchor())
    return;
  std::vector<Prompt> prompts;
  const auto add = [&](Command command) {
    std::string keys;
    for (const std::string& key : keysOf(command, controls_))
      keys = keys.empty() ? key : tr("{held}+{key}", {{"held", keys}, {"key", key}});
    prompts.push_back({keys, nameOf(command)});
  };
  if (button->slot)
    prompts.push_back({controls_.onPad() ? "" : slotKey(*button->slot),
                       editor::nameOf(desk_.slots[*button->slot])});
  else
    add(button->command);
  if (button->command == Command::play && !controls_.onPad())
    add(Command::playHere);

  const Rect& area = button->area;
  const Rect& screen = painter.screen;
  if (area.top < 80 || button->command == Command::play)
    drawPrompts(painter, {area.left, area.top < 80 ? area.bottom() + 36 : area.top - 30},
                Align::left, prompts);
  else if (area.left < 80)
    drawPrompts(painter, {area.right() + 14, area.centre().y}, Align::left, prompts);
  else if (area.right() > screen.right() - 80)
    drawPrompts(painter, {area.left - 14, area.centre().y}, Align::right, prompts);
  else
    drawPrompts(painter, {area.centre().x, area.top - 38}, Align::centre, prompts);
}

} // namespace pcat::ui
