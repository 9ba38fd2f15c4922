// Asks for a line of text. A pad, which has no keys, gets some on the screen.
#include "game/input/labels.hpp"
#include "ui/menus/dialogs.hpp"
#include "ui/menus/text_field.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using namespace std::chrono_literals;
using game::Control;
using game::MenuKey;
using text::tr;

constexpr std::string_view kSmallKeys = "abcdefghijklmnopqrstuvwxyz0123456789.,!?'-{}";
constexpr std::string_view kCapitalKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789:;()\"/&+";
constexpr int kKeys = kSmallKeys.size();
constexpr int kKeysInRow = 11;
constexpr double kKeyPitch = 52;

class TextEntry : public Screen {
public:
  TextEntry(Workshop workshop, TextRequest request)
      : workshop_(std::move(workshop)), request_(std::move(request)), field_(request_.text) {}

  std::string title() const override { return request_.title; }
  bool repeats(Control control) const override { return deviceOf(control) == game::Device::pad; }

  bool press(Control control) override {
    listening_ = true;
    const Controls& controls = workshop_.menus.controls;
    if (control == Control::enter || control == Control::padStart)
      finish(true);
    else if (control == Control::escape || control == Control::padB)
      finish(false);
    else if (controls.onPad())
      pressOnPad(control);
    else if (controls.ctrl() && game::letterOn(control) == Control::v)
      field_.type(workshop_.clipboard.read());
    else if (controls.ctrl() && game::letterOn(control) == Control::c)
      workshop_.clipboard.write(field_.text());
    else if (controls.ctrl() && game::letterOn(control) == Control::a)
      field_.selectAll();
    else if (field_.press(control))
      held_ = {control, 400ms};
    return true;
  }

  void type(std::string_view typed) override {
    if (listening_)
      field_.type(typed);
  }

  void point(const Pointer& pointer) override {
    if (pointsBack(pointer, screen_))
      finish(false);
    else if (pointer.kind == Pointer::Kind::pressed && doneButton().contains(pointer.at))
      finish(true);
  }

  bool update(const Frame& frame) override {
    listening_ = true;
    screen_ = screenOf(frame.window);
    if (!held_ || !workshop_.menus.controls.holds(held_->key)) {
      held_.reset();
      return false;
    }
    held_->wait -= frame.elapsed;
    if (held_->wait > 0ms)
      return false;
    held_->wait = 35ms;
    return field_.press(held_->key);
  }

  void draw(const DrawTarget& target) const override {
    const Painter painter{target};
    const Rect area = card();
    drawShade(painter);
    drawCatCard(painter, area, request_.title);
    field_.draw(painter, {area.left + 32, area.top + 84, area.width - 64, 56});
    painter.paragraph(request_.help, {area.centre().x, area.top + 166}, area.width - 64,
                      {.size = 17, .colour = kMuted, .align = Align::centre}, 2);
    if (workshop_.menus.controls.onPad())
      return drawKeys(painter);
    painter.canvas.roundedRect(doneButton(), 24, kGold);
    painter.label(tr("Done"), doneButton().centre(), doneButton().width - 24,
                  {.size = 22, .colour = kInk, .align = Align::centre});
    drawCornerButton(painter, {labelOf(Control::escape), tr("Back")});
  }

private:
  struct Held {
    Control key;
    game::Duration wait;
  };

  Rect card() const {
    const double height = workshop_.menus.controls.onPad() ? 440 : 284;
    return {screen_.centre().x - 380, screen_.centre().y - height / 2, 760, height};
  }

  Rect doneButton() const { return {card().centre().x - 90, card().bottom() - 72, 180, 48}; }
  std::string_view keyAt(int index) const {
    return (capitals_ ? kCapitalKeys : kSmallKeys).substr(index, 1);
  }

  void finish(bool accepted) {
    workshop_.menus.speaker.play(accepted ? audio::Cue::menuSelect : audio::Cue::menuBack);
    workshop_.menus.navigator.close();
    if (accepted)
      request_.done(field_.text());
  }

  void pressOnPad(Control control) {
    const std::optional<MenuKey> key = game::menuKeyOf(control);
    const int across = (key == MenuKey::right) - (key == MenuKey::left);
    const int down = (key == MenuKey::down) - (key == MenuKey::up);
    focus_ = (focus_ + across + down * kKeysInRow + kKeys) % kKeys;
    if (control == Control::padA)
      field_.type(keyAt(focus_));
    else if (control == Control::padX)
      field_.press(Control::backspace);
    else if (control == Control::padY)
      field_.type(" ");
    else if (control == Control::padLb)
      capitals_ = !capitals_;
  }

  void drawKeys(const Painter& painter) const {
    const Point first{card().centre().x - kKeyPitch * (kKeysInRow - 1) / 2, card().top + 236};
    for (int index = 0; index < kKeys; ++index) {
      const int row = index / kKeysInRow;
      const Point at = first + Point{1.0 * (index % kKeysInRow), 1.0 * row} * kKeyPitch;
      painter.canvas.roundedRect({at.x - 23, at.y - 23, 46, 46}, 12,
                                 index == focus_ ? kGold : kSand);
      painter.text(keyAt(index), at, {.size = 22, .colour = kInk, .align = Align::centre});
    }
    drawPrompts(painter, {screen_.centre().x, screen_.bottom() - kEdgeRow}, Align::centre,
                {{labelOf(Control::padX), tr("Delete")},
                 {labelOf(Control::padY), text::trIn("between words", "Space")},
                 {labelOf(Control::padLb), tr("Capitals")},
                 {labelOf(Control::padStart), tr("Done")},
                 {labelOf(Control::padB), tr("Back")}});
  }

  Workshop workshop_;
  TextRequest request_;
  TextField field_;
  Rect screen_ = screenOf(Frame{}.window);
  std::optional<Held> held_;
  int focus_ = 0;
  bool capitals_ = false;
  bool listening_ = false; ///< The key that opened it also types a character, which is not meant.
};

} // namespace

std::shared_ptr<Screen> makeTextEntry(const Workshop& workshop, TextRequest request) {
  return std::make_shared<TextEntry>(workshop, std::move(request));
}

} // namespace pcat::ui
