#pragma once

#include "pcat/app/shell.hpp"
#include "pcat/game/run.hpp"
#include "pcat/game/tape.hpp"
#include "pcat/view/stage.hpp"

namespace pcat::app {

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

} // namespace pcat::app
