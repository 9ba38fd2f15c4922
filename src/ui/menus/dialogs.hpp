#pragma once

#include "ui/menus/menu_screen.hpp"
#include "ui/screen/clipboard.hpp"
#include "ui/widgets/toasts.hpp"

namespace pcat::ui {

/// A small menu that its opener describes.
struct Dialog {
  std::string title;
  std::string message; ///< Goes above the rows, on up to three lines.
  std::function<game::MenuItems()> items;
  double width = 620;
  bool help = true;
};

/// A line of text to ask for.
struct TextRequest {
  std::string title;
  std::string help;
  std::string text; ///< It starts out selected, so that typing replaces it.
  std::function<void(const std::string&)> done;
};

/// What the screens for making levels and packs use, and the dialogs that they share.
struct Workshop {
  MenuContext menus;
  Toasts& toasts;
  const Clipboard& clipboard;
  std::function<void(std::shared_ptr<Screen>)> open;

  void show(Dialog dialog) const;
  void ask(TextRequest request) const;

  /// A row that closes its menu, and then acts.
  game::MenuItem closingButton(game::Icon icon, std::string label, std::function<void()> act,
                               std::string help = {}) const;

  /// A row that shows a text, and asks for a new one.
  game::MenuItem textButton(const TextRequest& request) const;

  /// Does something to files. If that throws, it says why, and returns false.
  bool attempt(const std::function<void()>& act) const;
};

std::shared_ptr<Screen> makeTextEntry(const Workshop& workshop, TextRequest request);

} // namespace pcat::ui
