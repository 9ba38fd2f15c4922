#include "ui/editor/settings_menus.hpp"

#include "editor/draft/header.hpp"
#include "editor/tools/objects.hpp"
#include "editor/tools/pieces.hpp"
#include "formats/level/level_build.hpp"
#include "formats/level/level_props.hpp"
#include "game/tuning/slider.hpp"
#include "sim/mechanic.hpp"
#include "ui/widgets/names.hpp"

#include <fmt/core.h>

#include <utility>

namespace pcat::ui {
namespace {

using editor::Draft;
using editor::History;
using game::MenuItem;
using game::MenuItems;
using text::tr;
using text::trIn;

struct Choice {
  std::string_view word;
  std::string label;
};

/// A row that turns through some words. One that is not given counts as the first.
MenuItem choiceRow(std::string label, std::string help, const std::vector<Choice>& choices,
                   const std::string& given, const std::function<void(std::string_view)>& set) {
  const auto found = std::ranges::find(choices, formats::lowercase(given), &Choice::word);
  const auto index = found == choices.end() ? 0 : found - choices.begin();
  const auto turn = [=](int by) {
    set(choices[(index + by + std::ssize(choices)) % std::ssize(choices)].word);
  };
  return {.label = std::move(label),
          .value = choices[index].label,
          .help = std::move(help),
          .choose = [turn] { turn(1); },
          .adjust = turn};
}

/// From one notch of a setting's slider to the next, in hundredths. It is finer near zero.
int stepAt(const Setting& setting, int hundredths) {
  if (setting.unit == "count")
    return 100;
  if (setting.unit == "px/s")
    return 1000;
  const int size = std::abs(hundredths);
  return setting.max <= 1 ? 5 : size < 200 ? 10 : size < 1000 ? 50 : 500;
}

/// The ends of a setting's range, and round numbers between them.
std::vector<double> notchesOf(const Setting& setting) {
  std::vector<double> notches{setting.min};
  for (auto hundredths = static_cast<int>(setting.min * 100) + 1; hundredths < setting.max * 100;
       ++hundredths)
    if (hundredths % stepAt(setting, hundredths) == 0)
      notches.push_back(hundredths / 100.0);
  notches.push_back(setting.max);
  return notches;
}

/// Its slider's left end leaves the setting out.
MenuItem numberRow(const Setting& setting, const std::string& given,
                   const std::function<void(std::string_view)>& set) {
  const std::vector<double> notches = notchesOf(setting);
  const auto count = static_cast<int>(notches.size());
  const std::optional<double> number = formats::parseNumber(given);
  const int place =
      number ? static_cast<int>(std::ranges::upper_bound(notches, *number) - notches.begin()) : 0;
  const auto moveTo = [=](int to) {
    set(to <= 0 ? "" : fmt::format("{}", notches[std::min(to, count) - 1]));
  };
  return {.label = editor::labelFor(setting.name),
          .value = number ? given : trIn("setting", "Usual"),
          .help = text::trData(setting.meaning),
          .level = static_cast<float>(place) / static_cast<float>(count),
          .choose = [moveTo] { moveTo(0); },
          .adjust = [moveTo, place](int by) { moveTo(place + by); },
          .slide =
              [moveTo, count](float level) {
                moveTo(static_cast<int>(std::lround(level * static_cast<float>(count))));
              }};
}

MenuItem settingRow(const Workshop& workshop, History& history, CellPos cell,
                    const Setting& setting) {
  const std::string given = settingOf(history.draft(), cell, setting.name);
  const auto set = [&history, cell, &setting](std::string_view value) {
    setSetting(history.change(), cell, setting.name, value);
  };
  if (!setting.takesWord())
    return numberRow(setting, given, set);
  const std::string label = editor::labelFor(setting.name);
  if (setting.choices.empty())
    return workshop.textButton({label, text::trData(setting.meaning), given, set});
  std::vector<Choice> choices;
  for (const std::string_view word : setting.choices)
    choices.push_back({word, editor::labelFor(word)});
  return choiceRow(label, text::trData(setting.meaning), choices, given, set);
}

void askForWords(const Workshop& workshop, History& history, CellPos sign) {
  const auto write = [&history, sign](const std::string& words) {
    history.change().setDetails(sign, {.words = editor::tidied(words)});
  };
  workshop.ask({tr("What does the sign say?"),
                tr("To name the player's own key, write {example}.", {{"example", "{jump}"}}),
                history.draft().detailsAt(sign).words, write});
}

MenuItems sceneryRows(History& history, std::size_t index) {
  const auto sideRow = [&](std::string label, int CellPos::*along) {
    const editor::Area& area = history.draft().scenery[index].area;
    const int length = area.last.*along - area.first.*along + 1;
    const auto adjust = [&history, index, along, length](int by) {
      if (length + by >= 1 && length + by <= formats::kMaxPropSide)
        history.change().scenery[index].area.last.*along += by;
    };
    return MenuItem{.label = std::move(label), .value = std::to_string(length), .adjust = adjust};
  };
  return {sideRow(tr("Width"), &CellPos::column), sideRow(tr("Height"), &CellPos::row),
          game::toggle(tr("Mirrored"), history.change().scenery[index].flipped)};
}

MenuItems constantRows(editor::Document& document) {
  History& history = document.history();
  const TuningSheet sheet = document.tuningOf(history.draft());
  const TuningSheet usualSheet = document.tuningOf({});
  MenuItems rows;
  std::string_view section;
  for (const Constant& constant : constants()) {
    if (std::exchange(section, constant.section) != constant.section)
      rows.push_back({.label = text::trData(section)});
    const double value = sheet.get(constant);
    const double usual = usualSheet.get(constant);
    const auto set = [&history, &constant, usual](double to) {
      setConstant(history.change(), constant, to == usual ? std::nullopt : std::optional{to});
    };
    rows.push_back(
        {.icon = value == usual ? game::Icon::none : game::Icon::star,
         .label = std::string(constant.name),
         .value = fmt::format("{:.6g}", value),
         .help = text::trData(constant.meaning),
         .level = game::sliderPosition(constant, value),
         .choose = [set, usual] { set(usual); },
         .adjust = [set, &constant, value](int by) { set(game::nudged(constant, value, by)); },
         .slide = [set, &constant](float level) { set(game::sliderValue(constant, level)); }});
  }
  return rows;
}

MenuItems levelRows(const Workshop& workshop, editor::Document& document) {
  History& history = document.history();
  const auto value = [&](std::string_view key) { return valueOf(history.draft(), key); };
  const auto setter = [&history](std::string_view key) {
    return [&history, key](std::string_view text) { setValue(history.change(), key, text); };
  };
  std::vector<Choice> worlds;
  worlds.reserve(kThemes.size());
  for (const Theme theme : kThemes)
    worlds.push_back({wordOf(theme), worldName(theme)});
  const std::vector<Choice> forms{{wordOf(Form::walk), trIn("form", "On its paws")},
                                  {wordOf(Form::flap), trIn("form", "With wings")},
                                  {wordOf(Form::ball), trIn("form", "As a ball")}};
  const bool night = formats::meansYes(value("night"));
  const auto setPar = [&workshop, set = setter("par")](const std::string& typed) {
    const std::string text = editor::tidied(typed);
    const double seconds = formats::parseNumber(text).value_or(-1);
    if (text.empty() || (seconds >= 0 && seconds <= formats::kLongestPar))
      set(text);
    else
      workshop.toasts.warn(tr("A par is a time in seconds, such as 24.5."));
  };
  const auto openConstants = [&workshop, &document] {
    workshop.show({.title = tr("Own constants"),
                   .items = [&document] { return constantRows(document); },
                   .width = 760});
  };
  return {
      workshop.textButton(
          {tr("Name"), tr("What the level is called."), value("name"), setter("name")}),
      workshop.textButton(
          {tr("Idea"), tr("What it is about, in a line."), value("idea"), setter("idea")}),
      choiceRow(tr("World"), tr("Its look and its tune."), worlds, value("world"), setter("world")),
      game::toggle(
          tr("Night"), night, [night, set = setter("night")] { set(night ? "" : "yes"); },
          tr("The same world, by moonlight.")),
      choiceRow(tr("The cat starts"), tr("Wings, yarn and paws change that on the way."), forms,
                value("form"), setter("form")),
      workshop.textButton(
          {tr("Par"), tr("The time for a gold medal, in seconds."), value("par"), setPar}),
      game::button(
          game::Icon::gear, tr("Own constants"), openConstants,
          tr("Gravity, speeds and the rest, for this level alone. Choose one to reset it."))};
}

} // namespace

void openLevelSettings(const Workshop& workshop, editor::Document& document) {
  workshop.show({.title = tr("This level"),
                 .items = [&workshop, &document] { return levelRows(workshop, document); }});
}

void openSettingsAt(const Workshop& workshop, History& history, CellPos cell) {
  const Draft& draft = history.draft();
  const Tile tile = draft.tile(cell);
  const auto objectRows = [&workshop, &history, cell, tile] {
    MenuItems rows;
    for (const Setting& setting : mechanicOf(tile).settings)
      rows.push_back(settingRow(workshop, history, cell, setting));
    return rows;
  };
  if (tile == Tile::sign)
    askForWords(workshop, history, cell);
  else if (editor::hasChoices(tile))
    workshop.show({.title = nameOf(editor::Piece::of(tile)), .items = objectRows});
  else if (const std::optional<std::size_t> index = draft.sceneryAt(cell))
    workshop.show({.title = nameOf(editor::Piece{.scenery = draft.scenery[*index].name}),
                   .items = [&history, at = *index] { return sceneryRows(history, at); },
                   .help = false});
}

} // namespace pcat::ui
