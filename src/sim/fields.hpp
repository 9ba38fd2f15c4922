#pragma once

// Each type that holds state lists its members once, in `fields()`, and says what each one means.
// The hash of a world and the solver's idea of "about the same" both follow from those lists, and
// a member that is left out of one is a compile error.

#include "pcat/geometry.hpp"
#include "sim/bit_set.hpp"

#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace pcat {

enum class Meaning : std::uint8_t {
  exact,     ///< Any difference matters, as with a flag or a mode.
  position,  ///< In sub-pixels.
  speed,     ///< In sub-pixels a tick.
  direction, ///< Of length `kUnit`.
  countdown, ///< Ticks left.
  deadline,  ///< A tick at which something ends. Once past, its value makes no difference.
  timestamp, ///< A tick at which something happened.
  statistic, ///< It makes no difference to where a living cat can go.
  derived,   ///< It follows from other fields, and is kept to save working it out.
};

template <Meaning kMeaning, typename Value>
struct Field {
  const Value& value;
};

template <Meaning kMeaning = Meaning::exact, typename Value>
constexpr Field<kMeaning, Value> field(const Value& value) {
  return {value};
}

/// Stands for a member of any type, in the check below.
template <std::size_t>
struct AnyMember {
  template <typename Type>
  operator Type() const;
};

/// A struct can be built from as many values as it has members, and from no more.
template <typename State, std::size_t... kIndex>
constexpr bool hasAtLeastMembers(std::index_sequence<kIndex...>) {
  return requires { State{AnyMember<kIndex>{}...}; };
}

/// Calls `visit(field)` for each of `state.fields()`.
template <typename State, typename Visit>
constexpr void forEachField(const State& state, Visit&& visit) {
  constexpr std::size_t kListed = std::tuple_size_v<decltype(state.fields())>;
  static_assert(!hasAtLeastMembers<State>(std::make_index_sequence<kListed + 1>{}),
                "a member of this state is missing from its fields(): add it at the end");
  std::apply([&](auto... fields) { (visit(fields), ...); }, state.fields());
}

/// Calls `visit(meaning, number)` for every number in a field, through any states, lists and
/// variants inside it. To visit a whole state, pass `field(state)`.
template <Meaning kMeaning, typename Value, typename Visit>
constexpr void forEachNumber(Field<kMeaning, Value> whole, Visit&& visit) {
  const Value& value = whole.value;
  if constexpr (std::is_scalar_v<Value>) {
    visit(kMeaning, static_cast<Fixed>(value));
  } else if constexpr (std::is_same_v<Value, Vec>) {
    visit(kMeaning, value.x);
    visit(kMeaning, value.y);
  } else if constexpr (std::is_same_v<Value, CellPos>) {
    visit(kMeaning, Fixed{value.column});
    visit(kMeaning, Fixed{value.row});
  } else if constexpr (std::is_same_v<Value, BitSet>) {
    for (std::size_t index = 0; index < value.size(); ++index)
      visit(kMeaning, Fixed{value[index]});
  } else if constexpr (requires { value.begin(); }) {
    for (const auto& item : value)
      forEachNumber(field<kMeaning>(item), visit);
  } else if constexpr (requires { value.index(); }) {
    std::visit([&](const auto& held) { forEachNumber(field<kMeaning>(held), visit); }, value);
  } else {
    forEachField(value, [&](auto member) { forEachNumber(member, visit); });
  }
}

} // namespace pcat
