#include "ui/tuning/panel_rows.hpp"

#include "game/tuning/slider.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using text::tr;

game::MenuItem presetRow(game::Tuner& tuner) {
  const std::size_t count = game::presets().size();
  const std::optional<std::size_t> now = tuner.preset();
  const auto turn = [&tuner, now, count](int by) {
    tuner.choosePreset(now ? (*now + count + by) % count : 0);
  };
  return {.label = tr("Preset"),
          .value = now ? tr(game::presets()[*now].name) : tr("Your own"),
          .help = now ? tr(game::presets()[*now].description)
                      : tr("A preset takes the place of all your changes."),
          .choose = [&tuner] { tuner.choosePreset(0); },
          .adjust = turn};
}

game::MenuItem heightsRow(game::Tuner& tuner) {
  return game::toggle(
      tr("Keep the jump heights"), tuner.keepsHeights(),
      [&tuner] { tuner.keepHeights(!tuner.keepsHeights()); },
      tr("Jumps, flaps, springs and bounces follow gravity, so that they rise as far as they "
         "did."));
}

game::MenuItem sliderRow(game::Tuner& tuner, const Constant& constant, double value) {
  const auto set = [&tuner, &constant](double to) { tuner.set(constant, to); };
  return {.label = std::string(constant.name),
          .value = fmt::format("{:.6g}", value),
          .help = text::trData(constant.meaning),
          .level = game::sliderPosition(constant, value),
          .choose = [&tuner, &constant] { tuner.reset(constant); },
          .adjust = [set, &constant, value](int by) { set(game::nudged(constant, value, by)); },
          .slide = [set, &constant](float level) { set(game::sliderValue(constant, level)); }};
}

} // namespace

PanelRows panelRows(game::Tuner& tuner, TuningExport& exporter, bool& collisionView) {
  PanelRows rows;
  const auto add = [&rows](game::MenuItem item, const Constant* constant = nullptr) {
    rows.items.push_back(std::move(item));
    rows.constants.push_back(constant);
  };
  add(presetRow(tuner));
  add(heightsRow(tuner));
  add(game::button(
      tr("Save as a tuning file"), [&] { exporter.save(tuner.changes()); },
      tr("Writes your changes to a new file, for --tuning, pcat fit and pcat apply.")));
  add(game::button(
      tr("Copy the changed lines"), [&] { exporter.copy(tuner.changes()); },
      tr("Puts them on the clipboard and prints them, ready to paste into config.hpp.")));

  const TuningSheet sheet = tuner.sheet();
  std::string_view section;
  for (const Constant& constant : constants()) {
    if (constant.section != section)
      add({.label = text::trData(constant.section)});
    section = constant.section;
    add(sliderRow(tuner, constant, sheet.get(constant)), &constant);
  }

  add({.label = text::trIn("tuning panel", "View")});
  add(game::toggle(tr("Collision view"), collisionView,
                   tr("Shows the shapes that the cat collides with.")));
  return rows;
}

} // namespace pcat::ui
