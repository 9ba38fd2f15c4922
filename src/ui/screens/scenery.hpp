#pragma once

#include "game/run/run.hpp"
#include "game/run/tape.hpp"
#include "ui/shell.hpp"
#include "view/stage.hpp"

namespace pcat::ui {

/// The live scene behind the menus: a cat at play in a small level, by the real rules.
class Scenery : public Screen {
public:
  Scenery(Shell& shell, Theme theme);

  /// The cat carries on in another world.
  void setTheme(Theme theme);

  bool update(game::Duration elapsed, bool onTop) override;
  void draw(view::Canvas& canvas, const view::Font& font, bool onTop) override;
  std::string title() const override { return {}; }

private:
  Input nextInput();

  Shell& shell_;
  game::Run run_;
  view::Stage stage_;
  game::Tape antics_;
  game::Clock clock_;
  bool mirrored_ = false;
  double unseenSeconds_ = 0; ///< Since the last picture.
};

} // namespace pcat::ui
