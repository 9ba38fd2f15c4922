#include "gauntlet.hpp"

#include "sim/playback.hpp"
#include "sim/surroundings.hpp"
#include "support/dice.hpp"

namespace pcat::test {
namespace {

using Rows = std::vector<std::string>;

constexpr int kColumns = 64;
constexpr int kRows = 18;

void put(Rows& rows, CellPos at, std::string_view glyphs) {
  for (const char glyph : glyphs)
    if (at.column < kColumns)
      rows[at.row][at.column++] = glyph;
}

/// Uneven ground with pits, and things to stand on, bounce off and pick up above it.
Rows drawTerrain(Dice& dice) {
  constexpr auto kOnGround =
      std::to_array<std::string_view>({"S", "V", "H", "/#\\", "abcd", "R", "#", "w", "k", "o", "C",
                                       "*", "r", "B", "B",    "K",    "T", "D", "A", "}", "{"});
  constexpr auto kInAir = std::to_array<std::string_view>(
      {"###", "#", "---", "%%%", "III", "RR", "F#7", "==+++", "~~++++", "W+++", "k", "o", "1", "m",
       "m.m", "Y", "DD", "T", "*"});
  Rows rows(kRows, std::string(kColumns, '.'));
  int floor = kRows - 4;
  for (int column = 0; column < kColumns;) {
    const int width = static_cast<int>(dice.between(3, 8));
    const char ground = column == 0 ? '#' : dice.oneOf("#####III%-()");
    for (int row = floor; row < kRows; ++row)
      put(rows, {column, row}, std::string(width, row == floor ? ground : '#'));
    if (column > 0 && dice.oneIn(2))
      put(rows, {column + 1, floor - 1}, kOnGround[dice.below(kOnGround.size())]);
    const int height = static_cast<int>(dice.between(3, 7));
    if (column > 0)
      put(rows, {column, floor - height}, kInAir[dice.below(kInAir.size())]);
    column += width + (dice.oneIn(3) ? static_cast<int>(dice.between(1, 5)) : 0);
    floor = std::clamp(floor + static_cast<int>(dice.between(-3, 3)), 8, kRows - 1);
  }
  put(rows, {1, kRows - 5}, "@");
  return rows;
}

/// A few blocks of water and of other gravity, clear of the start.
Rows drawZones(Dice& dice) {
  Rows zones(kRows, std::string(kColumns, static_cast<char>(Zone::none)));
  for (int left = dice.below(4); left > 0; --left) {
    const int column = static_cast<int>(dice.between(4, kColumns / 2));
    const int width = static_cast<int>(dice.between(2, 8));
    const std::string glyphs(width, static_cast<char>(kZones[dice.below(kZones.size())].value));
    const int top = dice.below(kRows - 4);
    const int bottom = static_cast<int>(dice.between(top + 4, kRows));
    for (int row = top; row < bottom; ++row)
      put(zones, {column, row}, glyphs);
  }
  return zones;
}

Hold anyHold(Dice& dice, const Cat& cat) {
  Hold hold{static_cast<Tick>(dice.between(4, dice.oneIn(2) ? 12 : 40))};
  if (cat.aiming()) {
    hold.input.power = static_cast<std::uint8_t>(dice.oneIn(2) ? 100 : dice.between(30, 100));
    hold.input.aim = static_cast<std::uint16_t>(dice.below(36'000));
    return hold;
  }
  const char way = dice.oneOf(">>>>>.<");
  hold.input = {.left = way == '<',
                .right = way == '>',
                .down = dice.oneIn(12),
                .jump = dice.oneIn(2),
                .pounce = dice.oneIn(8)};
  return hold;
}

/// After a hold that kills the cat, it takes a few back and goes on.
Script improvise(Dice& dice, const Level& level, const Tuning& tuning) {
  const auto length = static_cast<Tick>(dice.between(3, 10) * kTicksPerSecond);
  Script script;
  std::vector<World> worlds{startWorld(level, tuning)};
  for (int tries = 0; tries < 500 && worlds.back().tick < length; ++tries) {
    const Hold hold = anyHold(dice, worlds.back().cat);
    const World next = played(worlds.back(), level, tuning, {hold});
    if (next.deaths == 0) {
      script.push_back(hold);
      worlds.push_back(next);
    } else {
      script.resize(std::max(static_cast<int>(script.size()) - dice.below(5), 0));
      worlds.resize(script.size() + 1);
    }
  }
  return script;
}

/// The cat's box on each tick, joined with that of the tick before.
std::vector<Box> sweptBy(const Script& script, const Level& level, const Tuning& tuning) {
  std::vector<Box> swept;
  World world = startWorld(level, tuning);
  Events events;
  for (const Hold& hold : script)
    for (Tick tick = 0; tick < hold.ticks; ++tick) {
      const Box before = world.cat.box();
      step(world, level, tuning, hold.input, events);
      swept.push_back(before.joined(world.cat.box()));
    }
  return swept;
}

/// A pipe where there is room for one, and else spikes on a side where there is room for those.
void addHazards(Rows& rows, const Level& level, const std::vector<Box>& swept) {
  std::vector<std::string> fitting(std::size_t{kColumns} * kRows, "|^v<>");
  for (const Box& box : swept) {
    const Box wide = box.grown(2 * kPixel, 2 * kPixel);
    forEachCell(level, wide, [&](CellPos at, const Cell&) {
      std::erase_if(fitting[at.row * kColumns + at.column], [&](char glyph) {
        return boundsOf(kindOf(static_cast<Tile>(glyph)), at).overlaps(wide);
      });
    });
  }
  forEachCell(level, level.bounds(), [&](CellPos at, const Cell&) {
    const std::string& glyphs = fitting[at.row * kColumns + at.column];
    if (rows[at.row][at.column] == '.' && !glyphs.empty())
      rows[at.row][at.column] = glyphs.front();
  });
}

} // namespace

std::optional<Gauntlet> buildGauntlet(std::uint64_t seed, const Tuning& tuning) {
  Dice dice{seed};
  Rows rows = drawTerrain(dice);
  const Layers layers{.zones = drawZones(dice)};
  std::optional<Level> drawn;
  try {
    drawn.emplace(rows, LevelInfo{}, layers);
  } catch (const LevelError&) { // Such as a dog with no room.
    return std::nullopt;
  }
  const Level& terrain = *drawn;
  const Script script = improvise(dice, terrain, tuning);
  const std::vector<Box> swept = sweptBy(script, terrain, tuning);
  if (swept.empty())
    return std::nullopt;
  const CellPos goal = cellPosOf(swept.back().centre());
  if (goal.column < 12 || !terrain.contains(goal) || rows[goal.row][goal.column] != '.')
    return std::nullopt;

  put(rows, goal, "G");
  addHazards(rows, terrain, swept);
  Level level{rows, {}, layers};
  const World end = played(startWorld(level, tuning), level, tuning, script);
  if (end.status != Status::won || end.deaths > 0)
    return std::nullopt;
  return Gauntlet{rows, std::move(level), script};
}

} // namespace pcat::test
