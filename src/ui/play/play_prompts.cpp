#include "ui/play/play_prompts.hpp"

#include "game/run/advice.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using game::Action;
using text::tr;
using text::trIn;

std::vector<Prompt> aimingPrompts(const Input& launch, const Controls& controls) {
  const std::string degrees = fmt::format("{:.1f}", launch.aim / 100.0);
  return {{controls.expand("{aim}"), tr("Aim {degrees}°", {{"degrees", degrees}})},
          {controls.expand(tr("{up} / {down}")), tr("Power {power}%", {{"power", launch.power}})},
          {controls.prompt(Action::jump),
           controls.onPad() ? tr("Launch") : tr("Launch, or drag and let go")}};
}

std::vector<Prompt> advicePrompts(game::Advice advice, const Controls& controls) {
  switch (advice) {
  case game::Advice::none:
    break;
  case game::Advice::rewind:
    return {{"", tr("Slipped?")}, {controls.prompt(Action::rewind), tr("Hold to turn back time")}};
  case game::Advice::help:
    return {{"", tr("A tricky one!")},
            {controls.prompt(Action::pause), tr("Show me, assists, or skip")}};
  }
  return {};
}

} // namespace

std::vector<Prompt> promptsFor(const game::Session& session, PlayMode mode,
                               const Controls& controls) {
  const auto key = [&](Action action) { return controls.prompt(action); };
  if (mode.searching)
    return {{"", tr("Looking for a way…")}, {key(Action::jump), tr("Never mind")}};
  if (mode.frozen)
    return {{key(Action::step), tr("Tick on")},
            {key(Action::rewind), tr("Tick back")},
            {key(Action::freeze), trIn("let time pass", "Run")}};
  if (session.rewinding())
    return {{"", tr("Rewinding…")}};
  if (session.watching())
    return {{"", trIn("a recording", "Replay")},
            {key(Action::rewind), trIn("action", "Rewind")},
            {key(Action::pause), trIn("action", "Pause")}};
  if (session.showing())
    return {{"", tr("Watch this!")}, {key(Action::jump), tr("Take over")}};
  if (session.waiting())
    return {{key(Action::jump), controls.onPad() ? tr("Flap") : tr("Flap, or click")}};
  if (session.aiming())
    return aimingPrompts(session.aim().launch(), controls);
  if (mode.collisionView)
    return {{key(Action::freeze), trIn("stop time", "Freeze")},
            {key(Action::step), trIn("one tick", "Step")},
            {key(Action::collisionView), tr("Full view")}};
  if (session.stuck())
    return {{"", tr("Stuck?")}, {key(Action::retry), tr("Back to the checkpoint")}};
  return advicePrompts(game::adviceFor(session.run()), controls);
}

} // namespace pcat::ui
