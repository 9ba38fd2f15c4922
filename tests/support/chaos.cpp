#include "support/chaos.hpp"

#include "support/law_checker.hpp"
#include "support/test_tuning.hpp"

namespace pcat::test {

Grid randomTerrain(Dice& dice, std::string_view glyphs) {
  const int columns = 8 + dice.below(20);
  const int rows = 6 + dice.below(10);
  const int sparseness = 2 + dice.below(8);
  Grid grid(rows, std::string(columns, '.'));
  for (std::string& row : grid)
    for (char& glyph : row)
      if (dice.oneIn(sparseness))
        glyph = dice.oneOf(glyphs);
  if (!dice.oneIn(5))
    grid.back().assign(columns, dice.oneOf(glyphs == kEverything ? "##I" : "#"));
  const int row = dice.below(rows - 1);
  grid[row][dice.below(columns)] = '@';
  return grid;
}

void addRandomActors(Dice& dice, Grid& grid) {
  const auto put = [&](int column, int row, char glyph) {
    if (row >= 0 && row < std::ssize(grid) && column >= 0 && column < std::ssize(grid[0]) &&
        grid[row][column] != '@')
      grid[row][column] = glyph;
  };
  for (int count = 1 + dice.below(6); count > 0; --count) {
    const Grid before = grid;
    const char glyph = dice.oneOf("===~~VHW");
    const int width = glyph == '=' || glyph == '~' ? 1 + dice.below(3) : 1;
    const int column = dice.below(static_cast<int>(grid[0].size()));
    const int row = dice.below(static_cast<int>(grid.size()));
    const CellPos step = std::array<CellPos, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}}[dice.below(4)];
    for (int along = 1 + dice.below(7); along > 0; --along)
      put(column + along * step.column, row + along * step.row, '+');
    for (int across = 0; across < width; ++across)
      put(column + across, row, glyph);
    try {
      [[maybe_unused]] const Level level{grid};
    } catch (const LevelError&) {
      grid = before; // Two tracks tied.
    }
  }
}

Tuning randomTuning(Dice& dice) {
  TuningSheet sheet = testSheet();
  const int rarity = 1 + dice.below(6);
  for (const Constant& constant : constants()) {
    if (!dice.oneIn(rarity))
      continue;
    const Fixed share = std::clamp<Fixed>(dice.between(-100, 1200), 0, 1000);
    const Fixed divisor = dice.oneIn(2) ? 1000 : 7919;
    sheet.set(constant, constant.max * static_cast<double>(share) / static_cast<double>(divisor));
  }
  return sheet.tuning();
}

Script randomScript(Dice& dice, Tick ticks) {
  Script script;
  while (ticks > 0) {
    const int direction = dice.below(5) / 2;
    Input input{.left = direction == 0,
                .right = direction == 1,
                .down = dice.oneIn(6),
                .jump = dice.oneIn(3),
                .retry = dice.oneIn(200)};
    if (dice.oneIn(2)) {
      input.power = static_cast<std::uint8_t>(dice.oneIn(2) ? 100 : dice.between(1, 100));
      input.aim =
          static_cast<std::uint16_t>(dice.oneIn(3) ? dice.below(8) * 4500 : dice.below(36000));
    }
    const Tick length = std::min(ticks, 1 + dice.below(dice.oneIn(3) ? 60 : 10));
    append(script, input, length);
    ticks -= length;
  }
  return script;
}

Chaos randomChaos(std::uint64_t seed, Tick ticks) {
  Dice dice{seed};
  Chaos chaos{.grid = randomTerrain(dice, dice.oneIn(3) ? kBlocksAndSlopes : kEverything)};
  if (dice.oneIn(2))
    addRandomActors(dice, chaos.grid);
  chaos.info.form = std::array{Form::walk, Form::walk, Form::flap, Form::ball}[dice.below(4)];
  chaos.tuning = randomTuning(dice);
  chaos.script = randomScript(dice, ticks);
  return chaos;
}

namespace {

std::string describe(const Cat& cat) {
  return "at " + std::to_string(toPixels(cat.position.x)) + ", " +
         std::to_string(toPixels(cat.position.y)) + " moving " +
         std::to_string(toPixels(cat.velocity.x)) + ", " +
         std::to_string(toPixels(cat.velocity.y)) + " in form " +
         std::to_string(static_cast<int>(cat.form));
}

} // namespace

std::string firstBrokenLaw(const Chaos& chaos) {
  const Level level{chaos.grid, chaos.info};
  const LawChecker checker{level, chaos.tuning};
  World world = startWorld(level, chaos.tuning);
  World before = world;
  Events events;
  for (const Hold& hold : chaos.script) {
    for (Tick tick = 0; tick < hold.ticks; ++tick) {
      before = world;
      step(world, level, chaos.tuning, hold.input, events);
      const std::string_view law = checker.judge(before, world, hold.input, events);
      if (law.empty())
        continue;
      std::string account = std::string(law) + " on tick " + std::to_string(world.tick) +
                            "\nbefore: " + describe(before.cat) +
                            "\nafter: " + describe(world.cat) + "\n";
      for (const std::string& row : chaos.grid)
        account += row + "\n";
      return account;
    }
  }
  return {};
}

std::uint64_t goldenHash() {
  Hasher hasher;
  Events events;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Chaos chaos = randomChaos(seed, 500);
    const Level level{chaos.grid, chaos.info};
    World world = startWorld(level, chaos.tuning);
    for (const Hold& hold : chaos.script) {
      for (Tick tick = 0; tick < hold.ticks; ++tick)
        step(world, level, chaos.tuning, hold.input, events);
      hasher.add(hashOf(world));
    }
  }
  return hasher.value();
}

} // namespace pcat::test
