#pragma once

#include "ui/menus/menu_screen.hpp"

namespace pcat::ui {

/// What a card shows. Finding that out means reading files, so it waits until the card is in view.
struct CardFace {
  std::string name;
  std::string note;
  game::SharedLevel level; ///< For its picture, or null.
  bool stacked = false;    ///< It is a pack.
};

struct GalleryCard {
  std::string key; ///< Changes whenever its face would.
  std::function<CardFace()> face;
  std::function<void()> choose;
};

struct Gallery {
  std::string title;
  std::string footnote;
  std::string folder; ///< Goes under the footnote.
  std::string ifEmpty;
  game::MenuItems buttons;
  std::vector<GalleryCard> cards;
  bool numbered = false;
};

/// Pages of cards with pictures, under a row of buttons. `describe` is asked again every second,
/// so files that come and go show by themselves.
std::shared_ptr<Screen> makeGallery(const MenuContext& context, std::function<Gallery()> describe);

} // namespace pcat::ui
