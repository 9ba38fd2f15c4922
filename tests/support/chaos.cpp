#include "support/chaos.hpp"

#include "sim/mechanic.hpp"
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
    grid.back().assign(columns,
                       dice.oneOf(glyphs.find('I') != std::string_view::npos ? "##I" : "#"));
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

Tuning randomTuning(Dice& dice, Rules rules) {
  TuningSheet sheet = rules == Rules::format1 ? format1Sheet() : testSheet();
  const int rarity = 1 + dice.below(6);
  for (const Constant& constant : constants()) {
    if ((rules == Rules::format1 && !isInFormat1(constant)) || !dice.oneIn(rarity))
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

void addRandomZones(Dice& dice, Chaos& chaos) {
  const int rows = static_cast<int>(chaos.grid.size());
  const int columns = static_cast<int>(chaos.grid[0].size());
  chaos.layers.zones.assign(rows, std::string(columns, dice.oneOf("...r~")));
  for (int count = dice.below(6); count > 0; --count) {
    const char zone = dice.oneOf(".~lhrrr");
    const int left = dice.below(columns);
    const int width = 1 + dice.below(columns - left);
    const int top = dice.below(rows);
    for (int row = top + dice.below(rows - top); row >= top; --row)
      chaos.layers.zones[row].replace(left, width, width, zone);
  }
}

void addRandomCreatures(Dice& dice, Chaos& chaos, std::string_view glyphs) {
  for (int tries = 0; tries < 12; ++tries) {
    std::string& row = chaos.grid[dice.below(static_cast<int>(chaos.grid.size()))];
    char& glyph = row[dice.below(static_cast<int>(row.size()))];
    if (glyph != '.')
      continue;
    glyph = dice.oneOf(glyphs);
    try {
      chaos.level();
    } catch (const LevelError&) {
      glyph = '.'; // There is no room for one here.
    }
  }
}

void addRandomBoss(Dice& dice, Chaos& chaos, BossKind kind) {
  const auto place = [&](Tile tile) -> std::optional<CellPos> {
    const int row = dice.below(static_cast<int>(chaos.grid.size()));
    const int column = dice.below(static_cast<int>(chaos.grid[row].size()));
    if (chaos.grid[row][column] != '.')
      return std::nullopt;
    chaos.grid[row][column] = static_cast<char>(tile);
    return CellPos{column, row};
  };
  for (int marks = dice.oneIn(4) ? 0 : dice.below(80); marks > 0; --marks)
    place(Tile::bossMark);
  for (int round = 0; round < kRounds; ++round) {
    const std::optional<CellPos> cell = place(Tile::boss);
    for (const Setting& setting : mechanicOf(Tile::boss).settings) {
      if (cell && !setting.choices.empty())
        chaos.layers.settings.push_back({*cell, &setting, 0, std::string(wordOf(kind))});
      else if (cell && !setting.takesWord())
        chaos.layers.settings.push_back(
            {*cell, &setting,
             std::min(setting.min + dice.below(dice.oneIn(2) ? 3 : 30), setting.max)});
    }
  }
}

void addRandomSettings(Dice& dice, Chaos& chaos) {
  const Level level = chaos.level();
  forEachCell(level, level.bounds(), [&](CellPos at, const Cell& cell) {
    // One cell of a wide lift may overrule another, and a mirror would swap the two.
    const bool isLift = cell.tile == Tile::lift || cell.tile == Tile::oneWayLift;
    if (isLift && level.tile(at + CellPos{-1, 0}) == cell.tile)
      return;
    for (const Setting& setting : mechanicOf(cell.tile).settings) {
      const double share = static_cast<double>(dice.below(101)) / (dice.oneIn(4) ? 100 : 2000);
      if (!setting.takesWord() && dice.oneIn(2))
        chaos.layers.settings.push_back(
            {at, &setting, setting.min + (setting.max - setting.min) * share});
    }
  });
  try {
    chaos.level();
  } catch (const LevelError&) {
    chaos.layers.settings.clear(); // A lift with a phase passes through the start.
  }
}

Chaos randomChaos(std::uint64_t seed, Tick ticks, Rules rules) {
  Dice dice{seed};
  const std::string_view busy =
      rules == Rules::format1 || seed % 3 == 0 ? kFormat1Tiles : kEveryTile;
  Chaos chaos{.grid = randomTerrain(dice, dice.oneIn(3) ? kBlocksAndSlopes : busy)};
  if (dice.oneIn(2))
    addRandomActors(dice, chaos.grid);
  chaos.info.form = std::array{Form::walk, Form::walk, Form::flap, Form::ball}[dice.below(4)];
  chaos.tuning = randomTuning(dice, rules);
  chaos.script = randomScript(dice, ticks);
  if (rules == Rules::format1)
    return chaos;

  if (dice.oneIn(2))
    addRandomZones(dice, chaos);
  if (dice.oneIn(3))
    addRandomCreatures(dice, chaos, kLooseCreatures);
  addRandomSettings(dice, chaos);
  for (Hold& hold : chaos.script)
    hold.input.pounce = dice.oneIn(4);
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
  const Level level = chaos.level();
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
      for (const Grid* layer : {&chaos.grid, &chaos.layers.zones})
        for (const std::string& row : *layer)
          account += row + "\n";
      return account;
    }
  }
  return {};
}

std::uint64_t goldenHash(Rules rules, std::uint64_t seeds) {
  Hasher hasher;
  Events events;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    const Chaos chaos = randomChaos(seed, 500, rules);
    const Level level = chaos.level();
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
