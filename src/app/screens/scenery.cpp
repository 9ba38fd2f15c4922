#include "pcat/app/screens/scenery.hpp"

#include <utility>

namespace pcat::app {
namespace {

/// It has no way to lose or to win, so the cat is safe under any constants.
game::SharedLevel playground(Theme theme) {
  const std::vector<std::string> rows{
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "................................................................",
      "........................................*.......................",
      ".......................................---......................",
      "..................................................../###\\.......",
      "####cd.............................---.....#####cd./#####cd....#",
      "######cd.......#...............@......ab########################",
      "########cd...ab###cd.......ab###################################",
      "################################################################",
      "################################################################",
      "################################################################",
  };
  return std::make_shared<Level>(rows, LevelInfo{.theme = theme});
}

Script antics() {
  constexpr Input kLeft{.left = true};
  constexpr Input kRight{.right = true};
  constexpr Input kJump{.jump = true};
  constexpr Input kLeap{.right = true, .jump = true};
  constexpr Input kLeapBack{.left = true, .jump = true};
  return {{150, {}}, {130, kRight}, {60, {}},    {10, kJump},     {90, {}},    {40, kLeap},
          {50, {}},  {420, {}},     {40, kLeft}, {50, kLeapBack}, {90, kLeft}, {900, {}}};
}

} // namespace

Scenery::Scenery(Shell& shell, Theme theme)
    : shell_(shell), run_(playground(theme), {}), stage_(run_.level()), antics_(antics()) {
  shell.tune = audio::Tune::title;
}

void Scenery::setTheme(Theme theme) {
  if (theme == run_.level().info().theme)
    return;
  run_.reload(playground(theme));
  stage_ = view::Stage{run_.level()};
}

bool Scenery::update(game::Duration elapsed, bool /*onTop*/) {
  if (!shell_.focused() || shell_.settings.reducedMotion)
    return false;
  Events events;
  for (int due = clock_.advance(elapsed); due > 0; --due) {
    run_.advance(antics_.at(run_.ticks() % antics_.end()), events);
    stage_.notice(events);
  }
  unseenSeconds_ += game::toSeconds(elapsed);
  return true;
}

void Scenery::draw(view::Canvas& canvas, const view::Font& font, bool /*onTop*/) {
  const view::Moment moment{run_.previous(), run_.world(), run_.tuning(), clock_.fraction()};
  stage_.setOptions(shell_.viewOptions());
  stage_.advance(moment, canvas.size(), std::exchange(unseenSeconds_, 0));
  stage_.draw(canvas, font, moment);
}

} // namespace pcat::app
