// The laws of collision, on random terrain with random input and tuning.

#include "pcat/mover.hpp"
#include "sim/surroundings.hpp"
#include "support/chaos.hpp"
#include "support/law_checker.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

void requireLawful(const Chaos& chaos) {
  const std::string account = firstBrokenLaw(chaos);
  INFO(account);
  REQUIRE(account.empty());
}

/// The cat on every tick, up to the end of its first life.
std::vector<Cat> play(const Chaos& chaos) {
  const Level level = chaos.level();
  World world = startWorld(level, chaos.tuning);
  std::vector<Cat> cats{world.cat};
  Events events;
  for (const Hold& hold : chaos.script) {
    for (Tick tick = 0; tick < hold.ticks && world.status == Status::playing; ++tick) {
      step(world, level, chaos.tuning, hold.input, events);
      cats.push_back(world.cat);
    }
  }
  return cats;
}

std::vector<Fixed> track(const std::vector<Cat>& cats, Vec (*seen)(Vec, Fixed), Fixed by) {
  std::vector<Fixed> numbers;
  for (const Cat& cat : cats) {
    const Vec position = seen(cat.position, by);
    numbers.insert(numbers.end(), {position.x, position.y, cat.grounded});
  }
  return numbers;
}

Vec shifted(Vec position, Fixed by) { return position + Vec{by, by}; }
Vec fromRight(Vec position, Fixed width) { return {width - kCatSize - position.x, position.y}; }
Vec fromBelow(Vec position, Fixed height) { return {position.x, height - kCatSize - position.y}; }

/// Each glyph of `from` becomes the one at its place in `to`.
void swapGlyphs(Grid& grid, std::string_view from, std::string_view to) {
  for (std::string& row : grid)
    for (char& glyph : row)
      glyph = from.find(glyph) != std::string_view::npos ? to[from.find(glyph)] : glyph;
}

/// Wings always carry the cat to the right, and `first` and `last` go by reading order. A cat that
/// has not yet turned faces right, and pounces or is squeezed out that way.
Chaos evenHanded(std::uint64_t seed) {
  Chaos chaos = randomChaos(seed, 400);
  swapGlyphs(chaos.grid, "wJO", "...");
  chaos.info.form = chaos.info.form == Form::flap ? Form::walk : chaos.info.form;
  chaos.tuning.hit_policy = kMeanHit;
  chaos.tuning.crush_escape = 0;
  // A wheel always sets off to the right, as socks and mice do.
  std::erase_if(chaos.layers.settings,
                [](const SettingValue& each) { return each.setting->name == "radius"; });
  for (Hold& hold : chaos.script)
    hold.input.pounce &= hold.input.direction() != 0;
  return chaos;
}

Chaos mirrored(Chaos chaos) {
  for (Grid* layer : {&chaos.grid, &chaos.layers.zones})
    for (std::string& row : *layer)
      std::reverse(row.begin(), row.end());
  swapGlyphs(chaos.grid, "/\\abcdF7<>{}()", "\\/dcba7F><}{)(");
  for (SettingValue& setting : chaos.layers.settings)
    setting.cell.column = static_cast<int>(chaos.grid[0].size()) - 1 - setting.cell.column;
  for (Hold& hold : chaos.script) {
    std::swap(hold.input.left, hold.input.right);
    hold.input.aim = static_cast<std::uint16_t>((54000 - hold.input.aim) % 36000);
  }
  return chaos;
}

/// Turned upside down, with gravity reversed all over.
Chaos upsideDown(Chaos chaos) {
  std::reverse(chaos.grid.begin(), chaos.grid.end());
  swapGlyphs(chaos.grid, "/\\F7^vAY", "7F\\/v^YA");
  chaos.layers.zones.assign(chaos.grid.size(), std::string(chaos.grid[0].size(), 'r'));
  for (SettingValue& setting : chaos.layers.settings) {
    setting.cell.row = static_cast<int>(chaos.grid.size()) - 1 - setting.cell.row;
    if (setting.setting->name == "radius")
      setting.number = -setting.number;
  }
  for (Hold& hold : chaos.script)
    hold.input.aim = static_cast<std::uint16_t>((36000 - hold.input.aim) % 36000);
  return chaos;
}

/// The same level in a frame of blocks, `margin` cells from the top-left corner.
Chaos framed(Chaos chaos, int margin) {
  const auto frame = [margin](Grid& layer, char glyph) {
    for (std::string& row : layer)
      row.insert(0, margin, glyph).push_back(glyph);
    if (!layer.empty())
      layer.insert(layer.begin(), margin, std::string(layer[0].size(), glyph));
  };
  frame(chaos.grid, '#');
  frame(chaos.layers.zones, '.');
  for (SettingValue& setting : chaos.layers.settings)
    setting.cell = setting.cell + CellPos{margin, margin};
  return chaos;
}

/// Flats, slopes and planks that join without a step, between flat ends.
Grid connectedFloor(Dice& dice) {
  Grid grid(40, std::string(60, '.'));
  int row = 20; // Of the air just above the last whole-tile height.
  bool half = false;
  for (int column = 0; column < 60; ++column) {
    char glyph = half ? dice.oneOf("bd") : dice.oneOf("#-/\\ac");
    if (!half && (column < 2 || column > 56 || row < 4 || row > 35))
      glyph = '#';
    row += glyph == '\\' || glyph == 'c' ? 1 : 0;
    const int at = glyph == '#' || glyph == '-' ? row + 1 : row;
    grid[at][column] = glyph;
    for (int under = at + 1; under < 40 && glyph != '-' && column % 7 != 0; ++under)
      grid[under][column] = '#';
    row -= glyph == '/' || glyph == 'b' ? 1 : 0;
    half = glyph == 'a' || glyph == 'c';
  }
  grid[20][0] = '@';
  return grid;
}

/// X as a beginner would write it: creep along, and step up or down as far as a slope explains.
Vec creep(const LawChecker& checker, const World& world, Vec at, Fixed dx, Fixed stride) {
  for (Fixed gone = 0; gone < magnitude(dx); gone += stride) {
    bool moved = false;
    for (const int lean : {0, -1, 1}) {
      const Vec way{sign(dx), lean};
      if (!moved && !checker.inside(world, at + way) && !checker.inside(world, at + way * stride)) {
        moved = true;
        at = at + way * stride;
      }
    }
    if (!moved)
      break;
  }
  return at;
}

} // namespace

TEST_CASE("laws 1, 3 and 4 hold among every tile, object and form", "[collision][laws]") {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    requireLawful(randomChaos(seed, 400));
  }
}

TEST_CASE("laws 2 and 6: one long move ends where many tiny ones would", "[collision][laws]") {
  // The box keeps to half px and creeps by half px, so every contact falls on a stride.
  constexpr Fixed kStride = kPixel / 2;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Dice dice{seed};
    const Level level{randomTerrain(dice, "##/\\F7")};
    const Tuning tuning = testSheet().tuning();
    const World world = startWorld(level, tuning);
    const LawChecker checker{level, tuning};
    Vec at = world.cat.position;
    for (int move = 0; move < 20 && at.y < level.bounds().bottom; ++move) {
      const Vec by = Vec{dice.between(-33, 33), dice.between(-33, 33)} * kPixel;
      const Ground ground =
          Surroundings{level, world, tuning}.groundIn(boxAt(at).grown(3 * kTile, 5 * kTile));
      Path path{boxAt(at)};
      moveX(ground, path, by.x);
      moveY(ground, path, by.y);
      at = creep(checker, world, at, by.x, kStride);
      for (Fixed gone = 0;
           gone < magnitude(by.y) && !checker.inside(world, at + Vec{0, sign(by.y)});
           gone += kStride)
        at.y += sign(by.y) * kStride;
      CAPTURE(seed, move, toPixels(at.x), toPixels(at.y), toPixels(path.end().x),
              toPixels(path.end().y));
      REQUIRE((path.end() == at));
      if (at.x % kPixel != 0 || at.y % kPixel != 0)
        break;
    }
  }
}

TEST_CASE("law 3: no speed takes the cat through a thin wall, slope or floor",
          "[collision][laws]") {
  const Grid cage{"......#....",  "..@...#....", ".....7#....", "\\....7.....",
                  "#\\..ab#....", ".#--##.....", "..........."};
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Chaos chaos = randomChaos(seed, 300);
    chaos.grid = cage;
    chaos.layers = {};
    for (Hold& hold : chaos.script)
      hold.input.down = false;
    const std::vector<Cat> cats = play(chaos);
    CAPTURE(seed);
    REQUIRE(std::all_of(cats.begin(), cats.end(), [](const Cat& cat) {
      return cat.box().right <= 6 * kTile && cat.box().bottom <= 5 * kTile;
    }));
  }
}

TEST_CASE("law 5: over connected floor the cat stays grounded and keeps its pace",
          "[collision][laws]") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Dice dice{seed};
    Chaos hills{.grid = connectedFloor(dice), .tuning = randomTuning(dice)};
    for (int hold = 0; hold < 8; ++hold)
      append(hills.script,
             dice.oneIn(4)   ? kLeft
             : dice.oneIn(5) ? kNothing
                             : kRight,
             1 + dice.below(100));
    Chaos flat = hills;
    flat.grid = {"@", std::string(60, '#')};

    const std::vector<Cat> overHills = play(hills);
    const std::vector<Cat> overFlat = play(flat);
    CAPTURE(seed);
    REQUIRE(std::equal(
        overHills.begin(), overHills.end(), overFlat.begin(), overFlat.end(),
        [](const Cat& a, const Cat& b) { return a.grounded && a.position.x == b.position.x; }));
    requireLawful(hills);
  }
}

TEST_CASE("law 7: in a mirrored level the path is mirrored", "[collision][laws]") {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Chaos chaos = evenHanded(seed);
    const Fixed width = std::ssize(chaos.grid[0]) * kTile;
    CAPTURE(seed);
    REQUIRE((track(play(chaos), shifted, 0) == track(play(mirrored(chaos)), fromRight, width)));
  }
}

TEST_CASE("under reversed gravity, a level that is upside down plays upside down",
          "[collision][laws][gravity]") {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    // Gentle slopes have no twin on the ceiling, a mouse always circles clockwise, and only the
    // bottom edge is a pit.
    Chaos chaos = randomChaos(seed, 400);
    swapGlyphs(chaos.grid, "abcdKO", "//\\\\..");
    chaos.layers.zones.clear();
    chaos.tuning.hit_policy = kMeanHit;
    chaos = framed(chaos, 1);
    chaos.grid.emplace_back(chaos.grid[0].size(), '#');
    Dice dice{seed};
    addRandomCreatures(dice, chaos, "K");
    const Fixed height = std::ssize(chaos.grid) * kTile;
    CAPTURE(seed);
    REQUIRE((track(play(chaos), shifted, 0) == track(play(upsideDown(chaos)), fromBelow, height)));
  }
}

TEST_CASE("law 7: in a shifted level the path is shifted", "[collision][laws]") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Chaos chaos = randomChaos(seed, 400);
    chaos.tuning.invincible = 0; // Or the cat could get under the frame.
    const int margin = 2 + static_cast<int>(seed % 37);
    CAPTURE(seed);
    REQUIRE((track(play(framed(chaos, 1)), shifted, (margin - 1) * kTile) ==
             track(play(framed(chaos, margin)), shifted, 0)));
  }
}

TEST_CASE("law 8: a fall is v += g*dt, then y += v*dt, up to the limit", "[collision][laws]") {
  Grid shaft(600, "...");
  shaft[0] = ".@.";
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Dice dice{seed};
    const double gravity =
        static_cast<double>(dice.between(10'000, seed % 2 == 0 ? 20'000 : 2'000'000)) / 100;
    const double limit = static_cast<double>(dice.between(100, 400'000)) / 100;
    TuningSheet sheet = testSheet();
    set(sheet, "gravity", gravity);
    set(sheet, "max_fall_speed", limit);
    const std::vector<Cat> cats = play({shaft, {}, sheet.tuning(), {{240, kNothing}}});

    double speed = 0;
    double fallen = 0;
    double worst = 0;
    for (std::size_t tick = 1; tick < cats.size(); ++tick) {
      speed = std::min(speed + gravity / 120, limit);
      fallen += speed / 120;
      worst = std::max(worst,
                       std::abs(toPixels(cats[tick].position.y - cats[0].position.y) / fallen - 1));
    }
    CAPTURE(gravity, limit);
    REQUIRE(cats.size() == 241);
    REQUIRE(worst < 0.0006);
  }
}

// golden_hash.sh checks that other compilers and optimisation levels agree with both hashes.
TEST_CASE("law 9: the same runs give the same states, bit for bit", "[laws][golden]") {
  INFO("If you added a constant or a tile, put the new value here.");
  REQUIRE(goldenHash(Rules::today) == 0x5026a7b9afbb8874U);
}

TEST_CASE("under the rules of format 1, every run is as it always was", "[laws][golden]") {
  INFO("Never change these values: saved replays depend on them. Put a change of rule behind a new "
       "constant, as docs/architecture.md shows.");
  REQUIRE(goldenHash(Rules::format1) == 0x33159f2e2ac9477aU);
  REQUIRE(goldenHash(Rules::format1, 5000) ==
          0x2061d4222364c78eU); // Some faults take this long to show.
}
