#pragma once

#include "formats/tiled/budget.hpp"
#include "formats/tiled/element.hpp"
#include "formats/tiled/map.hpp"

#include <set>

namespace pcat::formats::tiled {

/// Throws `InputError` unless the root of a file is a map, tileset or template as `tag` says.
void expectRoot(const Element& root, std::string_view tag);

/// Reads tilesets and objects, either of which can live in another file. Each file is read once.
/// Everything here throws `InputError`.
class TilesetReader {
public:
  /// The map keeps every tileset that is read.
  TilesetReader(Map& map, Budget& budget) : map_(map), budget_(budget) {}

  /// The tilesets that a map or template lists.
  Tilesets readTilesets(const Element& owner);

  /// `tilesets` are those of the file that the object is in.
  Object readObject(const Element& element, const Tilesets& tilesets);

  /// Adds the picture of a tileset, tile or image layer to the map's linked files.
  void linkPicture(const Element& owner);

private:
  const Tileset* readTileset(const Element& element);
  void readTile(const Element& element, Tileset& tileset);
  void readCollision(const Element& shapes, TileInfo& tile);
  Object readTemplate(const Element& root);

  /// Finds in `cache`, or reads with `read`, the file that an attribute of `from` names.
  template <typename Value, typename Read>
  const Value& follow(const Element& from, std::string_view attribute, std::string_view tag,
                      std::map<std::string, Value>& cache, Read read);

  Map& map_;
  Budget& budget_;
  std::map<std::string, const Tileset*> tilesetFiles_;
  std::map<std::string, Object> templates_;
  std::set<std::string> beingRead_;
};

} // namespace pcat::formats::tiled
