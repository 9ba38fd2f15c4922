#include "game/input/bindings.hpp"

#include "game/input/saved_bindings.hpp"

namespace pcat::game {
namespace {

constexpr std::array kDevices{Device::keyboard, Device::pad};

std::vector<Control> onDevice(Device device, std::vector<Control> controls) {
  std::erase_if(controls, [device](Control control) { return deviceOf(control) != device; });
  return controls;
}

/// Whether the settings overrule one of an action's default controls.
bool overrules(const SavedBinding& line, Action action, Control control) {
  if (line.action == action)
    return line.device == deviceOf(control);
  return contains(line.controls, control) && !mayShare(line.action, action);
}

} // namespace

Bindings::Bindings(const formats::Settings& settings) {
  SavedBindings saved = readBindings(settings);
  problems_ = std::move(saved.problems);
  for (const Action action : allActions()) {
    boundTo(action) = infoOf(action).defaults;
    for (const SavedBinding& line : saved.lines)
      std::erase_if(boundTo(action),
                    [&](Control control) { return overrules(line, action, control); });
  }
  for (const SavedBinding& line : saved.lines)
    for (const Control control : line.controls)
      if (!contains(boundTo(line.action), control))
        boundTo(line.action).push_back(control);
}

void Bindings::store(formats::Settings& settings) const {
  const Bindings stored{settings};
  for (const Action action : allActions()) {
    const auto differs = [&](Device device) {
      return onDevice(device, boundTo(action)) != onDevice(device, stored.boundTo(action));
    };
    if (std::none_of(kDevices.begin(), kDevices.end(), differs))
      continue;
    for (const Device device : kDevices) {
      eraseBinding(settings, action, device);
      const std::vector<Control> own = onDevice(device, boundTo(action));
      if (own != onDevice(device, infoOf(action).defaults))
        writeBinding(settings, {action, device, own});
    }
  }
}

bool Bindings::triggers(Control control, Action action) const {
  return contains(boundTo(action), control) || contains(infoOf(action).permanent, control);
}

bool Bindings::isSpare(Control control) const {
  const Device device = deviceOf(control);
  const bool defaultPounce =
      controls(Action::pounce, device) == onDevice(device, infoOf(Action::pounce).defaults);
  for (const Action action : allActions())
    if (triggers(control, action) && !(action == Action::pounce && defaultPounce))
      return false;
  return true;
}

std::vector<Control> Bindings::controls(Action action, Device device) const {
  std::vector<Control> found = boundTo(action);
  for (const Control key : infoOf(action).permanent)
    if (!contains(found, key))
      found.push_back(key);
  return onDevice(device, found);
}

std::vector<Action> Bindings::rebind(Action action, Control control) {
  std::vector<Action> losers;
  if (!canBind(action, control))
    return losers;
  for (const Action other : allActions())
    if (other != action && !mayShare(action, other) && triggers(control, other)) {
      std::erase(boundTo(other), control);
      losers.push_back(other);
    }
  std::vector<Control>& own = boundTo(action);
  std::erase_if(own, [control](Control each) { return deviceOf(each) == deviceOf(control); });
  own.push_back(control);
  return losers;
}

std::optional<Control> Bindings::firstControl(Action action, Device device) const {
  for (const Device choice : {device, Device::keyboard, Device::pad})
    if (const std::vector<Control> found = controls(action, choice); !found.empty())
      return found.front();
  return std::nullopt;
}

std::string Bindings::prompt(Action action, Device device) const {
  const std::optional<Control> control = firstControl(action, device);
  return control ? labelOf(*control) : text::tr("(unbound)");
}

std::string Bindings::expand(std::string_view hint, Device device) const {
  text::Arguments prompts;
  for (const Action action : allActions())
    prompts.emplace_back(infoOf(action).name, prompt(action, device));
  prompts.emplace_back("launch", prompt(Action::jump, device));
  prompts.emplace_back("aim", device == Device::pad ? text::trIn("pad", "Stick")
                                                    : text::tr("{left} / {right}", prompts));
  return text::fill(hint, prompts);
}

} // namespace pcat::game
