#include "ui/screens/scenery.hpp"

#include <utility>

namespace pcat::ui {
namespace {

/// It has no way to lose or to win, so the cat is safe under any constants.
game::SharedLevel playground(Theme theme) {
  std::vector<std::string> rows(9, ".");
  rows.insert(rows.end(), {
                              R"(...............................*................................)",
                              R"(..............................---.........*.....................)",
                              R"(.........................................---.........../##\.....)",
                              R"(###cd...............................ab##cd.........ab#######cd..)",
                              R"(#####cd......ab###cd......@.......ab######cd....ab##############)",
                              R"(################################################################)",
                              R"(################################################################)",
                              R"(################################################################)",
                              R"(################################################################)",
                          });
  return std::make_shared<Level>(rows, LevelInfo{.theme = theme});
}

/// A run and a leap to the right, a look round, a shorter way back, and a long sit.
Script antics() {
  constexpr Input kOut{.right = true};
  constexpr Input kBack{.left = true};
  constexpr Input kHop{.jump = true};
  constexpr Input kLeap{.right = true, .jump = true};
  return {{180, {}}, {110, kOut}, {50, kLeap}, {30, kOut},  {200, {}}, {8, kHop},
          {70, {}},  {8, kHop},   {160, {}},   {90, kBack}, {1000, {}}};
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
    run_.advance(nextInput(), events);
    stage_.notice(events);
  }
  unseenSeconds_ += game::toSeconds(elapsed);
  return true;
}

/// Each round sets off toward the middle, so the cat never strays to an edge.
Input Scenery::nextInput() {
  const Tick tick = run_.ticks() % antics_.end();
  if (tick == 0)
    mirrored_ = run_.world().cat.centre().x > run_.level().bounds().centre().x;
  Input input = antics_.at(tick);
  if (mirrored_)
    std::swap(input.left, input.right);
  return input;
}

void Scenery::draw(view::Canvas& canvas, const view::Font& font, bool /*onTop*/) {
  const view::Moment moment{run_.previous(), run_.world(), run_.tuning(), clock_.fraction()};
  stage_.setOptions(shell_.viewOptions());
  stage_.advance(moment, canvas.size(), std::exchange(unseenSeconds_, 0));
  stage_.draw(canvas, font, moment);
}

} // namespace pcat::ui
