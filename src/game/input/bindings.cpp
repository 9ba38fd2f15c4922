#include "game/input/bindings.hpp"

#include "formats/text.hpp"

#include <algorithm>

namespace pcat::game {
namespace {

struct ActionKind {
  std::string name;
  std::string_view label;
  std::vector<Control> defaults;
  /// Letters move about between keyboard layouts, so these always work.
  std::vector<Control> permanent;
};

/// In the order of `Action`.
const ActionKind& kindOf(int action) {
  static const std::array<ActionKind, kActions> kinds{{
      {"left", "Move left", {"Left", "A", "Stick left", "D-pad left"}, {"Left"}},
      {"right", "Move right", {"Right", "D", "Stick right", "D-pad right"}, {"Right"}},
      // A sign names the first, and while a ball is aimed only the D-pad softens the shot.
      {"down", "Down", {"Down", "S", "D-pad down", "Stick down"}, {"Down"}},
      {"jump", "Jump", {"Space", "Z", "W", "Up", "Pad A", "Pad B"}, {"Space", "Up"}},
      {"pounce", "Pounce", {"C", "Left Shift", "Right Shift", "Pad RB"}},
      {"retry", "Retry", {"R", "Pad Y"}},
      {"rewind", "Rewind", {"X", "Backspace", "Pad X", "Pad LB"}},
      {"pause", "Pause", {"Esc", "P", "Pad Start"}, {"Esc"}},
      {"tuning_panel", "Tuning panel", {"F1", "Pad Back"}},
      {"collision_view", "Collision view", {"F2", "V"}},
      {"freeze", "Freeze time", {"F3"}},
      {"step", "Step one tick", {"F4", "Period"}},
      {"fullscreen", "Fullscreen", {"F11"}},
      {"up", "More power", {"Up", "W", "D-pad up"}},
  }};
  return kinds[action];
}

/// The settings file can be edited by hand, so letter case does not count.
bool same(std::string_view a, std::string_view b) {
  return formats::lowercase(a) == formats::lowercase(b);
}

bool holds(const std::vector<Control>& controls, std::string_view control) {
  return std::any_of(controls.begin(), controls.end(),
                     [&](const Control& each) { return same(each, control); });
}

std::vector<Control> only(Device device, std::vector<Control> controls) {
  std::erase_if(controls, [&](const Control& each) { return deviceOf(each) != device; });
  return controls;
}

/// The action that a key has whatever the player chooses.
std::optional<int> ownerOf(std::string_view control) {
  for (int action = 0; action < kActions; ++action)
    if (holds(kindOf(action).permanent, control))
      return action;
  return std::nullopt;
}

void replaceAll(std::string& text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

} // namespace

Device deviceOf(std::string_view control) {
  const std::string name = formats::lowercase(control);
  const bool pad =
      name.starts_with("pad ") || name.starts_with("stick ") || name.starts_with("d-pad ");
  return pad ? Device::pad : Device::keyboard;
}

std::optional<Action> actionOf(const Button& button) {
  for (int action = 0; action < kActions; ++action)
    if (kindOf(action).name == button.word)
      return static_cast<Action>(action);
  return std::nullopt;
}

std::string_view labelOf(Action action) { return kindOf(static_cast<int>(action)).label; }

std::optional<MenuKey> menuKeyOf(std::string_view control) {
  static const std::vector<std::pair<MenuKey, std::vector<Control>>> keys{
      {MenuKey::up, {"Up", "W", "Stick up", "D-pad up"}},
      {MenuKey::down, {"Down", "S", "Stick down", "D-pad down"}},
      {MenuKey::left, {"Left", "A", "Stick left", "D-pad left"}},
      {MenuKey::right, {"Right", "D", "Stick right", "D-pad right"}},
      {MenuKey::confirm, {"Enter", "Space", "Z", "Pad A"}},
      {MenuKey::back, {"Esc", "Pad B"}},
      {MenuKey::previous, {"Page Up", "Pad LB"}},
      {MenuKey::next, {"Page Down", "Pad RB"}},
  };
  for (const auto& [key, controls] : keys)
    if (holds(controls, control))
      return key;
  return std::nullopt;
}

Bindings::Bindings(const formats::Settings& settings) {
  for (int action = 0; action < kActions; ++action)
    for (const Device device : {Device::keyboard, Device::pad}) {
      const formats::BindingNames& saved = device == Device::pad ? settings.pad : settings.keys;
      const auto found = saved.find(kindOf(action).name);
      const auto taken = [&](const Control& control) {
        return action != static_cast<int>(Action::up) &&
               std::any_of(saved.begin(), saved.end(), [&](const auto& entry) {
                 return entry.first != "up" && holds(entry.second, control);
               });
      };
      std::vector<Control> defaults = only(device, kindOf(action).defaults);
      std::erase_if(defaults, taken);
      for (const Control& control : found != saved.end() ? found->second : defaults)
        controls_[action].push_back(control);
    }
}

void Bindings::store(formats::Settings& settings) const {
  for (int action = 0; action < kActions; ++action)
    for (const Device device : {Device::keyboard, Device::pad}) {
      formats::BindingNames& saved = device == Device::pad ? settings.pad : settings.keys;
      saved.erase(kindOf(action).name);
      if (const auto own = only(device, controls_[action]);
          own != only(device, kindOf(action).defaults))
        saved[kindOf(action).name] = own;
    }
}

bool Bindings::triggers(std::string_view control, Action action) const {
  const int index = static_cast<int>(action);
  if (const auto owner = ownerOf(control); owner && action != Action::up)
    return owner == index;
  return holds(controls_[index], control);
}

bool Bindings::uses(std::string_view control) const {
  for (int action = 0; action < kActions; ++action)
    if (triggers(control, static_cast<Action>(action)))
      return true;
  return false;
}

std::vector<Control> Bindings::controls(Action action, Device device) const {
  const int index = static_cast<int>(action);
  std::vector<Control> found = controls_[index];
  for (const Control& key : kindOf(index).permanent)
    if (!holds(found, key))
      found.push_back(key);
  return only(device, found);
}

bool Bindings::rebind(Action action, const Control& control) {
  const int index = static_cast<int>(action);
  if (ownerOf(control).value_or(index) != index)
    return false;
  for (int other = 0; other < kActions; ++other)
    if (other != static_cast<int>(Action::up) || control != "Up")
      std::erase_if(controls_[other], [&](const Control& each) { return same(each, control); });
  std::vector<Control>& own = controls_[index];
  std::erase_if(own, [&](const Control& each) { return deviceOf(each) == deviceOf(control); });
  own.insert(own.begin(), control);
  return true;
}

std::string Bindings::prompt(Action action, Device device) const {
  for (const Device choice : {device, Device::keyboard, Device::pad})
    if (const std::vector<Control> found = controls(action, choice); !found.empty())
      return found.front();
  return "(unbound)";
}

std::string Bindings::expand(std::string_view hint, Device device) const {
  std::string text{hint};
  replaceAll(text, "{aim}", device == Device::pad ? "Stick" : "{left} / {right}");
  replaceAll(text, "{launch}", "{jump}");
  for (int action = 0; action < kActions; ++action)
    replaceAll(text, "{" + kindOf(action).name + "}", prompt(static_cast<Action>(action), device));
  return text;
}

} // namespace pcat::game
