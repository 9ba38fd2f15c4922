#include "playtester/mechanic_off.hpp"

namespace pcat::playtester {
namespace {

/// What is left of a level without one mechanic.
struct Removal {
  std::string_view word;
  std::string_view glyphs = {}; ///< The tiles that go.
  Tile standIn = Tile::air;     ///< What takes their place.
  Zone zone = Zone::none;       ///< The zone that goes.
  Form form = Form::walk;       ///< A cat that would start in this form starts on its paws.
  std::string_view least = {};  ///< A constant that gets its least value.
  std::string_view most = {};   ///< One that gets its greatest.
};

constexpr Removal kRemovals[] = {
    {.word = "walls", .least = "wall_jump_speed", .most = "wall_slide_speed"},
    {"slopes", "/\\abcd", Tile::block},
    {"planks", "-"},
    {"springs", "S"},
    {"lifts", "=~"},
    {"crumbling", "%"},
    {"ice", "I", Tile::block},
    {.word = "rubber", .least = "rubber_bounce"},
    {"frogs", "H"},
    {"crows", "W"},
    {"vacuums", "V"},
    {"dogs", "K"},
    {"socks", "J"},
    {"mice", "O"},
    {.word = "wings", .glyphs = "w", .form = Form::flap},
    {.word = "ball", .glyphs = "o", .form = Form::ball},
    {"drops", "ryugp", Tile::block}, // Their gates never open.
    {"pounce", "B"},
    {"moths", "m"},
    {"fans", "AY{}", Tile::block},
    {"belts", "()", Tile::block},
    {"switches", "T"},
    {.word = "water", .zone = Zone::water},
    {.word = "light", .zone = Zone::light},
    {.word = "heavy", .zone = Zone::heavy},
    {.word = "reversed", .zone = Zone::reversed},
};

Level without(const Removal& removal, const Level& level) {
  const auto goes = [&](CellPos cell) {
    return removal.glyphs.find(static_cast<char>(level.tile(cell))) != std::string_view::npos;
  };
  std::vector<std::string> rows(level.rows());
  Layers layers{.zones = rows};
  forEachCell(level, level.bounds(), [&](CellPos at, const Cell& cell) {
    // A dog cannot sleep under a floor that has gone back to being a ceiling.
    const bool falls = cell.tile == Tile::dog && removal.zone == Zone::reversed &&
                       level.zone(at) == Zone::reversed;
    rows[at.row] += static_cast<char>(goes(at) || falls ? removal.standIn : cell.tile);
    layers.zones[at.row] +=
        static_cast<char>(level.zone(at) == removal.zone ? Zone::none : level.zone(at));
  });
  for (const SettingValue& setting : level.settings())
    if (!goes(setting.cell))
      layers.settings.push_back(setting);

  LevelInfo info = level.info();
  if (info.form == removal.form)
    info.form = Form::walk;
  if (const Constant* constant = findConstant(removal.least))
    info.tuning.push_back({constant, constant->min});
  if (const Constant* constant = findConstant(removal.most))
    info.tuning.push_back({constant, constant->max});
  return Level{rows, std::move(info), layers};
}

} // namespace

std::vector<std::string_view> mechanicWords() {
  std::vector<std::string_view> words;
  for (const Removal& removal : kRemovals)
    words.push_back(removal.word);
  return words;
}

std::optional<Level> withoutItsMechanic(const Level& level) {
  const auto* removal = std::ranges::find(kRemovals, level.info().mechanic, &Removal::word);
  if (removal == std::end(kRemovals))
    return std::nullopt;
  try {
    return without(*removal, level);
  } catch (const LevelError&) {
    return std::nullopt; // Something else depended on it, as a dog does on its floor.
  }
}

} // namespace pcat::playtester
