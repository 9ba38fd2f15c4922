#pragma once

// A fight with a boss has rounds, and each `X` in a level is one. A round begins when the cat
// enters its arena, begins again after a death, and stays won. What each boss does is in bosses/.

#include "sim/fields.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace pcat {

struct StepContext;

enum class BossKind : std::uint8_t { bigDog, crowKing, pike, smoke, bigVacuum, washer, moon };

/// Their words in a level, in the same order.
inline constexpr auto kBossWords = std::to_array<std::string_view>(
    {"big-dog", "crow-king", "pike", "smoke", "big-vacuum", "washer", "moon"});

constexpr std::string_view wordOf(BossKind kind) {
  return kBossWords[static_cast<std::size_t>(kind)];
}

/// One round, as the level has it.
struct Round {
  BossKind kind = BossKind::bigDog;
  int number = 1; ///< From 1 to `kRounds`. It chooses the pattern of attacks.
  CellPos cell{}; ///< Of its `X`.
  Box arena{};
  std::vector<CellPos> marks; ///< Each `x` in the arena, from left to right and then downward.
  int state = -1;             ///< The index of its `Boss` in `World::objects`.
  int door = -1;              ///< Likewise, of the doors that winning it opens, if there are any.
};

constexpr int kRounds = 3;

enum class RoundStage : std::uint8_t { waiting, fighting, won };

/// The state of one round. Each boss uses what it needs, and the solver is quickest if the rest of
/// what it does follows from the move and the time since that began.
struct Boss {
  RoundStage stage = RoundStage::waiting;
  std::uint8_t move = 0;  ///< What it is doing, from the list in its own header.
  std::uint8_t count = 0; ///< How far through its pattern it is.
  std::uint8_t hits = 0;  ///< That it has taken in this round.
  std::int8_t facing = 1;
  Tick moveBegan = 0;
  Vec position{}; ///< Of its centre. At first that of the round's cell.
  Vec target{};   ///< Where its attack is aimed.
  Tick wonAt = 0;

  friend bool operator==(const Boss&, const Boss&) = default;

  constexpr auto fields() const {
    return std::tuple{field(stage),
                      field(move),
                      field(count),
                      field(hits),
                      field(facing),
                      field<Meaning::timestamp>(moveBegan),
                      field<Meaning::position>(position),
                      field<Meaning::position>(target),
                      field<Meaning::statistic>(wonAt)};
  }
  constexpr bool survivesDeath() const { return stage == RoundStage::won; }
  constexpr bool fighting() const { return stage == RoundStage::fighting; }
};

/// The moments of a fight that have a sound and an effect.
enum class BossCue : std::uint8_t { wake, warn, attack, hurt, beaten };

/// The ends of their sounds' names, in the same order.
inline constexpr auto kBossCueWords =
    std::to_array<std::string_view>({"wake", "warn", "attack", "hurt", "beaten"});

// An `EventKind::boss` holds both the boss and the cue in its value.
constexpr Fixed bossEventValue(BossKind kind, BossCue cue) {
  return static_cast<Fixed>(kind) * std::ssize(kBossCueWords) + static_cast<Fixed>(cue);
}
constexpr BossKind bossKindIn(Fixed value) {
  return static_cast<BossKind>(value / std::ssize(kBossCueWords));
}
constexpr BossCue bossCueIn(Fixed value) {
  return static_cast<BossCue>(value % std::ssize(kBossCueWords));
}

/// After the cat's move: a boss's attacks hurt it, and it may hit the boss.
void meetBoss(StepContext& context);

} // namespace pcat
