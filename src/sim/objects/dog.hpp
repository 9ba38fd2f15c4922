#pragma once

// The dog sleeps until the cat comes near, barks, gives chase, and stops to pant. A bounce on its
// head dazes it. It walks with the mover, and keeps to its floor and its leash.

#include "sim/fields.hpp"

namespace pcat {

constexpr Vec kDogSize{28 * kPixel, 22 * kPixel};

enum class DogMood : std::uint8_t { asleep, barking, chasing, panting, dazed };

struct Dog {
  Vec position{};  ///< The top-left corner of its box.
  Fixed speed = 0; ///< To the right.
  DogMood mood = DogMood::asleep;
  std::int8_t facing = 1;
  Tick moodUntil = -1; ///< The last tick of any mood but sleep.

  friend bool operator==(const Dog&, const Dog&) = default;

  constexpr auto fields() const {
    return std::tuple{field<Meaning::position>(position), field<Meaning::speed>(speed), field(mood),
                      field(facing), field<Meaning::deadline>(moodUntil)};
  }

  static constexpr bool survivesDeath() { return false; }
  constexpr Box box() const { return boxAt(position, kDogSize); }
};

} // namespace pcat
