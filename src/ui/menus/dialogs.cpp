#include "ui/menus/dialogs.hpp"

#include "formats/text.hpp"

namespace pcat::ui {
namespace {

class DialogScreen : public MenuScreen {
public:
  DialogScreen(const MenuContext& context, Dialog dialog)
      : MenuScreen(context, {.width = dialog.width,
                             .top = dialog.message.empty() ? 0.0 : 84.0,
                             .rows = dialog.message.empty() ? 10 : 8,
                             .rowHeight = 44,
                             .help = dialog.help}),
        dialog_(std::move(dialog)) {}

  std::string title() const override { return dialog_.title; }

private:
  game::MenuItems items() override { return dialog_.items(); }

  void drawTop(const Painter& painter, const Rect& area) const override {
    constexpr view::TextStyle kStyle{.size = 18, .colour = kMuted, .align = Align::centre};
    const auto lines =
        std::min<std::size_t>(painter.wrap(dialog_.message, area.width, kStyle).size(), 3);
    if (lines > 0)
      painter.paragraph(dialog_.message,
                        area.centre() - Point{0, 12.0 * static_cast<double>(lines) - 4}, area.width,
                        kStyle, 3);
  }

  Dialog dialog_;
};

} // namespace

void Workshop::show(Dialog dialog) const {
  open(std::make_shared<DialogScreen>(menus, std::move(dialog)));
}

void Workshop::ask(TextRequest request) const { open(makeTextEntry(*this, std::move(request))); }

game::MenuItem Workshop::closingButton(game::Icon icon, std::string label,
                                       std::function<void()> act, std::string help) const {
  const auto choose = [&navigator = menus.navigator, act = std::move(act)] {
    navigator.close();
    act();
  };
  return game::button(icon, std::move(label), choose, std::move(help));
}

game::MenuItem Workshop::textButton(const TextRequest& request) const {
  constexpr std::size_t kLongestShown = 24;
  std::string shown = view::firstCharacters(request.text, kLongestShown);
  if (shown.size() < request.text.size())
    shown += "…";
  return {.icon = game::Icon::pencil,
          .label = request.title,
          .value = shown,
          .help = request.help,
          .choose = [workshop = *this, request] { workshop.ask(request); }};
}

bool Workshop::attempt(const std::function<void()>& act) const {
  try {
    act();
    return true;
  } catch (const std::runtime_error& error) {
    toasts.warn(
        text::tr("That did not work. {reason}", {{"reason", formats::printable(error.what())}}));
    menus.speaker.play(audio::Cue::denied);
    return false;
  }
}

} // namespace pcat::ui
