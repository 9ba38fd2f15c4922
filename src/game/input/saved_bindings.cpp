#include "game/input/saved_bindings.hpp"

#include "formats/text.hpp"

#include <algorithm>

namespace pcat::game {
namespace {

using text::tr;

formats::BindingNames& tableOf(formats::Settings& settings, Device device) {
  return device == Device::pad ? settings.pad : settings.keys;
}

/// "Tuning panel" and "tuning-panel" both name `tuning_panel`.
std::optional<Action> actionNamed(std::string_view name) {
  std::string plain = formats::lowercase(formats::trimmed(name));
  std::replace(plain.begin(), plain.end(), ' ', '_');
  std::replace(plain.begin(), plain.end(), '-', '_');
  for (const Action action : allActions())
    if (infoOf(action).name == plain)
      return action;
  return std::nullopt;
}

/// A pad's control may stand under [keys], but only by a name that leaves no doubt: "Pad A".
std::optional<Control> controlUnder(Device table, std::string_view name) {
  if (const auto control = controlNamed(name, table))
    return control;
  const auto onPad = controlNamed(name, Device::pad);
  const bool exact = onPad && formats::lowercase(savedNameOf(*onPad)) == formats::lowercase(name);
  return exact ? onPad : std::nullopt;
}

std::optional<Control> readControl(const SavedBinding& line, const std::string& name,
                                   std::vector<std::string>& problems) {
  const std::optional<Control> control = controlUnder(line.device, name);
  if (control && canBind(line.action, *control))
    return control;
  const text::Arguments values{{"name", formats::inQuotes(name)},
                               {"action", infoOf(line.action).name}};
  if (control)
    problems.push_back(tr(
        "settings.toml: {name} always keeps its meaning, so “{action}” cannot have it.", values));
  else if (line.device == Device::pad)
    problems.push_back(
        tr("settings.toml: {name}, given for “{action}”, is an unknown pad button.", values));
  else
    problems.push_back(
        tr("settings.toml: {name}, given for “{action}”, is an unknown key.", values));
  return std::nullopt;
}

void readTable(const formats::BindingNames& table, Device device, SavedBindings& saved) {
  for (const auto& [actionName, names] : table) {
    const std::optional<Action> action = actionNamed(actionName);
    if (!action) {
      saved.problems.push_back(tr("settings.toml: {name} is an unknown action.",
                                  {{"name", formats::inQuotes(actionName)}}));
      continue;
    }
    SavedBinding line{*action, device, {}};
    for (const std::string& name : names)
      if (const auto control = readControl(line, name, saved.problems))
        line.controls.push_back(*control);
    if (names.empty() || !line.controls.empty())
      saved.lines.push_back(std::move(line));
  }
}

} // namespace

SavedBindings readBindings(const formats::Settings& settings) {
  SavedBindings saved;
  readTable(settings.keys, Device::keyboard, saved);
  readTable(settings.pad, Device::pad, saved);
  return saved;
}

void eraseBinding(formats::Settings& settings, Action action, Device device) {
  std::erase_if(tableOf(settings, device),
                [action](const auto& line) { return actionNamed(line.first) == action; });
}

void writeBinding(formats::Settings& settings, const SavedBinding& line) {
  std::vector<std::string>& names =
      tableOf(settings, line.device)[std::string(infoOf(line.action).name)];
  for (const Control control : line.controls)
    names.push_back(savedNameOf(control));
}

} // namespace pcat::game
