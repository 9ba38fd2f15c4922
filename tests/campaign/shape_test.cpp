#include "campaign.hpp"

#include <map>
#include <set>

using namespace pcat;
using namespace pcat::test;

namespace {

// A stretch is most of a screen.
constexpr int kStretchColumns = 24;
constexpr int kStretchRows = 12;

struct Place {
  std::string id;
  CellPos corner;

  /// Two that overlap are one stretch, such as a long slope.
  bool overlaps(const Place& other) const {
    return id == other.id && std::abs(corner.column - other.corner.column) < kStretchColumns &&
           std::abs(corner.row - other.corner.row) < kStretchRows;
  }

  std::string name() const {
    return id + ' ' + std::to_string(corner.column + 1) + ',' + std::to_string(corner.row + 1);
  }
};

/// The glyphs of a stretch, or nothing if it has too little in it to be called a repeat.
std::string stretchAt(const Level& level, CellPos corner) {
  constexpr int kLeastThings = 8;
  constexpr int kLeastEdges = 24;
  constexpr std::size_t kLeastDifferentRows = 5; // A plain pillar has fewer.
  std::set<std::string> rows;
  std::string glyphs;
  int things = 0;
  int edges = 0;
  for (int row = 0; row < kStretchRows; ++row)
    for (int column = 0; column < kStretchColumns; ++column) {
      const Tile tile = level.tile(corner + CellPos{column, row});
      things += tile != Tile::air && tile != Tile::block ? 1 : 0;
      edges += column > 0 && glyphs.back() != static_cast<char>(tile) ? 1 : 0;
      glyphs += static_cast<char>(tile);
      if (column + 1 == kStretchColumns)
        rows.insert(glyphs.substr(glyphs.size() - kStretchColumns));
    }
  return things >= kLeastThings && edges >= kLeastEdges && rows.size() >= kLeastDifferentRows
             ? glyphs
             : "";
}

} // namespace

TEST_CASE("each world has six levels on the way, a climax and three night levels", "[campaign]") {
  std::string shape;
  std::string wanted;
  for (const CampaignLevel& each : campaignLevels())
    shape += std::string(wordOf(each.world())) + (each.night()    ? " night\n"
                                                  : each.climax() ? " climax\n"
                                                                  : "\n");
  for (const Theme world : kThemes)
    for (int number = 1; number <= 10; ++number)
      wanted += std::string(wordOf(world)) + (number > 7    ? " night\n"
                                              : number == 7 ? " climax\n"
                                                            : "\n");
  CHECK(shape == wanted);
}

TEST_CASE("each level has its own id and name, an idea, a par, three fish and a landmark",
          "[campaign]") {
  std::set<std::string> seen;
  for (const auto& [id, level] : campaignLevels()) {
    CAPTURE(id);
    const LevelInfo& info = level.info();
    CHECK(seen.insert(id).second);
    CHECK(seen.insert(info.name).second);
    CHECK_FALSE(info.idea.empty());
    CHECK(info.par > 0);
    CHECK(info.tuning.empty());
    CHECK(info.hints.size() == level.signs().size());
    CHECK_FALSE(level.checkpoints().empty());
    CHECK(level.fish().size() == 3);
    CHECK_FALSE(info.props.empty());
  }
}

TEST_CASE("no stretch repeats another", "[campaign][slow]") {
  std::map<std::size_t, Place> places;
  std::set<std::string> repeats;
  for (const auto& [id, level] : campaignLevels())
    for (int row = 0; row + kStretchRows <= level.rows(); ++row)
      for (int column = 0; column + kStretchColumns <= level.columns(); ++column) {
        const Place place{id, {column, row}};
        const std::string glyphs = stretchAt(level, place.corner);
        if (glyphs.empty())
          continue;
        const Place& first = places.emplace(std::hash<std::string>{}(glyphs), place).first->second;
        if (!first.overlaps(place))
          repeats.insert(first.name() + " and " + place.name());
      }
  CAPTURE(repeats);
  CHECK(repeats.empty());
}
