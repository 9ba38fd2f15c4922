#include "ui/menus/title_backdrop.hpp"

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
Script playScript() {
  constexpr Input kOut{.right = true};
  constexpr Input kBack{.left = true};
  constexpr Input kHop{.jump = true};
  constexpr Input kLeap{.right = true, .jump = true};
  return {{180, {}}, {110, kOut}, {50, kLeap}, {30, kOut},  {200, {}}, {8, kHop},
          {70, {}},  {8, kHop},   {160, {}},   {90, kBack}, {1000, {}}};
}

} // namespace

TitleBackdrop::TitleBackdrop(const formats::Settings& settings, Theme theme)
    : settings_(settings), run_(playground(theme), {}), stage_(run_.level()),
      script_(playScript()) {}

void TitleBackdrop::setTheme(Theme theme) {
  if (theme == run_.level().info().theme)
    return;
  run_.reload(playground(theme));
  stage_ = view::Stage{run_.level()};
}

bool TitleBackdrop::update(const Frame& frame) {
  const bool moving = frame.focused && !settings_.reducedMotion;
  const game::Duration elapsed = moving ? frame.elapsed : game::Duration{};
  Events events;
  for (int due = clock_.advance(elapsed); due > 0; --due) {
    run_.advance(nextInput(), events);
    stage_.notice(events);
  }
  stage_.setOptions(viewOptionsOf(settings_));
  stage_.advance(moment(), frame.window, game::toSeconds(elapsed));
  return moving;
}

/// Each round sets off toward the middle, so the cat never strays to an edge.
Input TitleBackdrop::nextInput() {
  const Tick tick = run_.ticks() % script_.end();
  if (tick == 0)
    mirrored_ = run_.world().cat.centre().x > run_.level().bounds().centre().x;
  Input input = script_.at(tick);
  if (mirrored_)
    std::swap(input.left, input.right);
  return input;
}

view::Moment TitleBackdrop::moment() const {
  return {run_.previous(), run_.world(), run_.tuning(), clock_.fraction()};
}

void TitleBackdrop::draw(const DrawTarget& target) const {
  stage_.draw(target.canvas, target.font, moment());
}

} // namespace pcat::ui
