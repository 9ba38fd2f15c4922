#pragma once

#include "formats/tiled/solidity.hpp"
#include "sim/tile.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

// A Tiled map, with its tilesets and templates read in and its groups flattened. Lengths are in the
// map's own pixels.

namespace pcat::formats::tiled {

/// A tile's number across all of a map's tilesets, with flags in its top four bits. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid kFlipHorizontal = 0x8000'0000;
constexpr Gid kFlipVertical = 0x4000'0000;
constexpr Gid kFlipDiagonal = 0x2000'0000;
constexpr Gid kFlags = 0xF000'0000; ///< The fourth only turns hexagons, but can be left set.

struct Point {
  double x = 0;
  double y = 0;
  bool operator==(const Point&) const = default;
};

struct Tileset;
struct TileInfo;

/// One use of a tile.
struct TileRef {
  const Tileset* tileset = nullptr;
  const TileInfo* info = nullptr;
  Gid flags = 0;
  bool exists = true; ///< False if its number runs past the end of the tileset.
};

struct Object {
  enum class Shape { rectangle, ellipse, capsule, polygon, polyline, point, text };

  std::int64_t id = 0;
  std::string name;
  std::string type; ///< Tiled 1.9 calls this its class.
  Shape shape = Shape::rectangle;
  Point position;
  Point size;
  double rotation = 0;       ///< In degrees, clockwise around `position`.
  std::vector<Point> points; ///< Of a polygon or polyline, from `position`.
  std::optional<TileRef> tile;
  Properties properties;       ///< With those of its template, but not those of its tile.
  std::set<std::string> links; ///< Those that hold another object's id, in lower case.
  int line = 0;
};

struct TileInfo {
  std::string type;
  Point size;
  std::optional<Tile> tile; ///< With `zone` and `look`, what it paints if it is one of pcat's.
  std::optional<Zone> zone;
  std::optional<Look> look;
  Properties properties;
  std::vector<Object> collision;            ///< Without any shapes that are only sensors.
  Solidity shapeSolidity = Solidity::solid; ///< What all of its collision shapes say they are.

  bool isOwn() const { return tile || zone || look; }
};

struct Tileset {
  std::string name;
  bool hasPcatPicture = false;   ///< Whether its picture is the one that comes with pcat.
  std::map<Gid, TileInfo> tiles; ///< Those that the file says something about, by id.
  TileInfo plainTile;            ///< All the others.
  Gid count = 0;                 ///< 0 if the file does not say.
  Point anchor{0, 1};            ///< Where in its picture a tile object is placed, from 0 to 1.
  Point offset;                  ///< Moves its pictures.
  bool keepsProportions = false; ///< A resized tile object is fitted in, and not stretched.
};

/// What an object's words say it is. It takes a class and properties from its tile, as in Tiled.
Solidity solidityOf(const Object& object);
Solidity solidityOf(const TileInfo& tile);

/// Tilesets by their first gid.
using Tilesets = std::map<Gid, const Tileset*>;

/// Nothing if the gid comes before every tileset.
std::optional<TileRef> findTile(const Tilesets& tilesets, Gid gid);

/// A rectangle of cells.
struct Area {
  std::int64_t column = 0;
  std::int64_t row = 0;
  std::int64_t columns = 0;
  std::int64_t rows = 0;
};

/// The smallest area around both. An empty one takes no part.
Area around(const Area& a, const Area& b);

struct Chunk {
  Area area;
  std::vector<Gid> gids; ///< In reading order.
};

struct Layer {
  std::string name;
  bool holdsTiles = false;
  std::optional<std::size_t> group; ///< Its place in `Map::groups`.
  std::vector<Chunk> chunks;        ///< Moved by the layer's offset. A finite map's layer has one.
  std::vector<Object> objects;      ///< Likewise moved.
  int line = 0;
  Properties properties;
  Solidity solidity = Solidity::solid; ///< What it, or a group that it is in, says it is.
};

/// The files of a zip, each by its `lexically_normal` path.
using Archive = std::map<std::string, std::string>;

struct Map {
  std::string file;
  const Archive* archive = nullptr; ///< Where the files that it names are, if not on the disk.
  Point cellSize;
  bool infinite = false;
  Area area; ///< For an infinite map, that of all its chunks.
  std::vector<Property> properties;
  Tilesets tilesets;
  std::vector<Layer> layers; ///< Of tiles and of objects, from the bottom up.
  std::vector<Layer> groups; ///< Each comes after the group that it is in.

  std::vector<std::string> imageLayers; ///< Their names.

  std::vector<std::string> linkedFiles; ///< Its tilesets, templates and pictures.

  /// Owns the map's tilesets, and those of its templates.
  std::vector<std::unique_ptr<Tileset>> allTilesets;
};

/// Whether any of its tilesets has one of pcat's tiles.
bool isMadeForPcat(const Map& map);

enum class Syntax { xml, json };

/// What a map is written in, going by its file's extension.
std::optional<Syntax> syntaxOf(const std::filesystem::path& file);

/// Whether a file's name, or failing that its start, marks it as Tiled's.
bool isMap(const std::filesystem::path& file, std::string_view text);

/// Reads a map in XML or JSON, and the files that it names. Throws `InputError`.
Map readMap(std::string_view text, const std::string& file, const Archive* archive = nullptr);

} // namespace pcat::formats::tiled
