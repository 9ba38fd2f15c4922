#include "ui/play/key_display.hpp"

#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

using game::Action;
using game::Control;

constexpr double kFadeSeconds = 0.18;

constexpr double kCapHeight = 46;
constexpr double kTravel = 6; ///< How far a key sinks.
constexpr double kGap = 12;
constexpr double kPadding = 16;
constexpr view::TextStyle kCapText{.size = 21, .colour = kInk, .align = Align::centre};
constexpr view::TextStyle kCaption{.size = 15, .colour = kSand, .align = Align::centre};

/// The angle of the arrow that stands for a direction, in place of its name.
std::optional<double> arrowOf(Control control) {
  const std::vector<std::vector<Control>> clockwise{
      {Control::right, Control::stickRight, Control::dpadRight},
      {Control::down, Control::stickDown, Control::dpadDown},
      {Control::left, Control::stickLeft, Control::dpadLeft},
      {Control::up, Control::stickUp, Control::dpadUp}};
  for (int quarter = 0; quarter < 4; ++quarter)
    if (game::contains(clockwise[quarter], control))
      return quarter * view::kTurn / 4;
  return std::nullopt;
}

/// A key as it is drawn.
struct Cap {
  std::string label;
  std::optional<double> arrow;
  std::string caption;
  bool round = false; ///< A pad's button.
  double width = 0;
  double slot = 0; ///< The width of the cap or its caption, whichever is more.
};

Cap capFor(const Painter& painter, Action action, const Controls& controls) {
  const auto control = controls.bindings.firstControl(action, controls.device);
  Cap cap{.label = controls.prompt(action),
          .arrow = control ? arrowOf(*control) : std::nullopt,
          .caption = text::tr(game::infoOf(action).label),
          .round = control && game::deviceOf(*control) == game::Device::pad};
  const double least = control == Control::space ? 132 : 54;
  cap.width = cap.arrow ? least : std::max(least, painter.width(cap.label, kCapText) + 28);
  cap.slot = std::max(cap.width, painter.width(cap.caption, kCaption));
  return cap;
}

void drawArrow(view::Canvas& canvas, Point centre, double angle) {
  const view::Canvas::Local turned{canvas, centre, {1, 1}, angle};
  canvas.line({-10, 0}, {9, 0}, 4.2, kInk);
  canvas.line({2, -8}, {10, 0}, 4.2, kInk);
  canvas.line({2, 8}, {10, 0}, 4.2, kInk);
}

/// `rest` is where the key's top is while it is up.
void drawCap(const Painter& painter, const Rect& rest, const Cap& cap, const KeyDisplay::Key& key) {
  view::Canvas& canvas = painter.canvas;
  const double radius = cap.round ? kCapHeight / 2 : 11;
  const Colour face = view::mix(kCream, kGold, key.glow);
  const Rect base = rest.moved({0, kTravel});
  const Rect top = rest.moved({0, (kTravel - 1) * key.glow});

  if (key.glow > 0)
    canvas.roundedRect(base.grown(4), radius + 4, view::faded(kGold, 0.35 * key.glow));
  canvas.roundedRect(base, radius, view::darker(view::mix(kSand, kGold, key.glow), 0.32));
  canvas.roundedRect(top, radius, view::darker(face, 0.07));
  canvas.roundedRect(top.grown(-3).moved({0, -1}), radius - 3, face);
  painter.noteSurface(top);
  if (cap.arrow)
    drawArrow(canvas, top.centre() + Point{0, -1}, *cap.arrow);
  else
    painter.label(cap.label, top.centre() + Point{0, -1}, top.width - 12, kCapText);
}

} // namespace

void KeyDisplay::reset() { keys_ = {{Action::left}, {Action::right}, {Action::jump}}; }

void KeyDisplay::notice(const Input& input) {
  for (const Button& button : kButtons)
    if (const auto action = game::actionOf(button))
      set(*action, input.*button.held);
  if (input.power > 0)
    set(Action::jump, true); // The player launches a ball with jump.
}

void KeyDisplay::set(Action action, bool down) {
  auto key = std::find_if(keys_.begin(), keys_.end(),
                          [action](const Key& each) { return each.action == action; });
  if (key == keys_.end() && !down)
    return;
  if (key == keys_.end())
    key = keys_.insert(key, {action});
  key->down = down;
  if (down)
    key->glow = 1;
}

void KeyDisplay::update(double seconds) {
  for (Key& key : keys_)
    if (!key.down)
      key.glow = std::max(0.0, key.glow - seconds / kFadeSeconds);
}

void KeyDisplay::draw(const Painter& painter, Point middle, double limit,
                      const Controls& controls) const {
  std::vector<Cap> caps;
  double slots = 0;
  for (const Key& key : keys_) {
    caps.push_back(capFor(painter, key.action, controls));
    slots += caps.back().slot;
  }
  const double margins = 2 * kPadding + kGap * static_cast<double>(caps.size() - 1);
  const double squeeze = std::min(1.0, (limit - margins) / slots);
  const double width = slots * squeeze + margins;
  const Rect tray{middle.x - width / 2, middle.y - kHeight / 2, width, kHeight};
  drawPill(painter, tray);

  double left = tray.left + kPadding;
  for (std::size_t index = 0; index < caps.size(); ++index) {
    const Cap& cap = caps[index];
    const double slot = cap.slot * squeeze;
    const double x = left + slot / 2;
    const double capWidth = std::min(cap.width, slot);
    drawCap(painter, {x - capWidth / 2, tray.top + 14, capWidth, kCapHeight}, cap, keys_[index]);
    view::TextStyle caption = kCaption;
    caption.colour = view::mix(kSand, kGold, keys_[index].glow);
    painter.label(cap.caption, {x, tray.bottom() - 18}, slot + kGap / 2, caption);
    left += slot + kGap;
  }
}

} // namespace pcat::ui
