// Replays hold the hash of their last world, so a new field must not change the hash of a run that
// never uses it. A field that format 1 did not have counts only while it is not at its default.

#include "sim/hasher.hpp"
#include "sim/world.hpp"

namespace pcat {
namespace {

constexpr int kCatFieldsInFormat1 = 17;
constexpr int kWorldFieldsInFormat1 = 12;

template <typename State>
void addFields(Hasher& hasher, const State& state, int alwaysCounted);

template <Meaning kMeaning, typename Value>
void addField(Hasher& hasher, Field<kMeaning, Value> member) {
  if constexpr (std::is_same_v<Value, Cat>)
    addFields(hasher, member.value, kCatFieldsInFormat1);
  else if constexpr (kMeaning != Meaning::derived)
    forEachNumber(member, [&](Meaning, Fixed number) { hasher.add(number); });
}

template <typename State>
std::vector<std::uint64_t> hashOfEachField(const State& state) {
  std::vector<std::uint64_t> hashes;
  forEachField(state, [&](auto member) {
    Hasher hasher;
    addField(hasher, member);
    hashes.push_back(hasher.value());
  });
  return hashes;
}

template <typename State>
void addFields(Hasher& hasher, const State& state, int alwaysCounted) {
  static const std::vector<std::uint64_t> defaults = hashOfEachField(State{});
  int index = 0;
  forEachField(state, [&](auto member) {
    if (index < alwaysCounted) {
      addField(hasher, member);
    } else {
      Hasher own;
      addField(own, member);
      if (own.value() != defaults[index])
        hasher.add(index, own.value());
    }
    ++index;
  });
}

} // namespace

std::uint64_t hashOf(const World& world) {
  Hasher hasher;
  addFields(hasher, world, kWorldFieldsInFormat1);
  return hasher.value();
}

} // namespace pcat
