#pragma once

#include "sim/objects/boss.hpp"
#include "sim/objects/dog.hpp"
#include "sim/objects/moth.hpp"
#include "sim/objects/switch.hpp"

#include <variant>

namespace pcat {

/// What one object remembers. To add a kind, give it `fields()`, `==` and `survivesDeath()`.
using ObjectState = std::variant<Door, Moth, Dog, Boss>;

} // namespace pcat
