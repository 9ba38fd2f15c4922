#pragma once

#include "game/run/run.hpp"
#include "game/run/tape.hpp"
#include "ui/screen/preferences.hpp"
#include "ui/screen/screen.hpp"
#include "view/stage.hpp"

namespace pcat::ui {

/// The live scene behind the menus: a cat at play in a small level, by the real rules.
class TitleBackdrop : public Screen {
public:
  TitleBackdrop(const formats::Settings& settings, Theme theme);

  /// The cat carries on in another world.
  void setTheme(Theme theme);

  bool update(const Frame& frame) override;
  void draw(const DrawTarget& target) const override;
  std::string title() const override { return {}; }
  audio::Tune tune() const override { return audio::Tune::title; }

private:
  Input nextInput();
  view::Moment moment() const;

  const formats::Settings& settings_;
  game::Run run_;
  view::Stage stage_;
  game::Tape script_;
  game::Clock clock_;
  bool mirrored_ = false;
};

} // namespace pcat::ui
