#include "formats/tiled/tileset_reader.hpp"

#include "formats/tiled/tileset_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace pcat::formats::tiled {
namespace {

std::string typeOf(const Element& element, std::string_view fallback) {
  for (const char* name : {"type", "class"})
    if (const std::string* type = element.find(name); type && !type->empty())
      return *type;
  return std::string(fallback);
}

Gid readGid(const Element& element, std::string_view name) {
  const std::int64_t value = element.integer(name);
  if (value < 0 || value > 0xFFFF'FFFF)
    element.fail(fmt::format("the {}'s {} cannot be {}", element.tag, name, value));
  return static_cast<Gid>(value);
}

std::vector<Point> readPoints(const Element& outline) {
  std::vector<Point> points;
  std::istringstream words(outline.string("points"));
  Element point{.tag = outline.tag, .file = outline.file, .line = outline.line};
  for (std::string word; words >> word;) {
    const std::size_t comma = word.find(',');
    point.attributes = {{"x", word.substr(0, comma)},
                        {"y", comma == std::string::npos ? "" : word.substr(comma + 1)}};
    points.push_back({point.number("x"), point.number("y")});
  }
  return points;
}

void readShape(const Element& element, Object& object) {
  using Shape = Object::Shape;
  constexpr std::pair<std::string_view, Shape> kShapes[] = {
      {"ellipse", Shape::ellipse},   {"capsule", Shape::capsule}, {"polygon", Shape::polygon},
      {"polyline", Shape::polyline}, {"point", Shape::point},     {"text", Shape::text}};
  for (const auto& [tag, shape] : kShapes)
    if (const Element* child = element.child(tag)) {
      object.shape = shape;
      object.points = readPoints(*child);
    }
}

/// From a name such as "topleft", "center" or "bottom".
Point anchorFor(const std::string& alignment) {
  if (alignment == "unspecified")
    return {0, 1};
  const auto along = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
  return {along(alignment.ends_with("left"), alignment.ends_with("right")),
          along(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

std::filesystem::path pathNamedBy(const Element& element, std::string_view attribute) {
  std::string name = element.string(attribute);
  std::replace(name.begin(), name.end(), '\\', '/'); // Maps from Windows can have either.
  return std::filesystem::path(element.file).parent_path() / name;
}

/// The tile, zone or look in `table` whose glyph is the property's value.
template <typename Table, typename Row, typename Value>
Value readGlyph(const Element& tile, const Property& property, const Table& table,
                Value Row::*field) {
  const std::string_view glyph = trimmed(property.value);
  if (glyph.size() != 1 || std::ranges::count(table, static_cast<Value>(glyph[0]), field) == 0)
    throw InputError(tile.file, property.line, inQuotes(glyph) + " is not a glyph of pcat's");
  return static_cast<Value>(glyph[0]);
}

void readLinks(const Element& element, Object& object) {
  if (const Element* properties = element.child("properties"))
    for (const Element& property : properties->children)
      if (property.string("type") == "object")
        object.links.insert(lowercase(trimmed(property.string("name"))));
}

} // namespace

std::optional<TileRef> findTile(const Tilesets& tilesets, Gid gid) {
  auto entry = tilesets.upper_bound(gid & ~kFlags);
  if (entry == tilesets.begin())
    return std::nullopt;
  const auto& [first, tileset] = *--entry;
  const Gid id = (gid & ~kFlags) - first;
  // In a collection of images, ids can have gaps and so run past the count.
  if (const auto tile = tileset->tiles.find(id); tile != tileset->tiles.end())
    return TileRef{tileset, &tile->second, gid & kFlags};
  return TileRef{tileset, &tileset->plainTile, gid & kFlags,
                 tileset->count == 0 || id < tileset->count};
}

void expectRoot(const Element& root, std::string_view tag) {
  if (root.tag != tag)
    root.fail(fmt::format("this is not a Tiled {}{}", tag,
                          root.tag.empty() ? "" : ": it holds a " + inQuotes(root.tag)));
}

template <typename Value, typename Read>
const Value& TilesetReader::follow(const Element& from, std::string_view attribute,
                                   std::string_view tag, std::map<std::string, Value>& cache,
                                   Read read) {
  constexpr std::size_t kLongestChain = 8;
  const std::string name = from.string(attribute);
  const std::filesystem::path path = pathNamedBy(from, attribute);
  const std::string file = path.string();

  std::error_code error;
  const Archive* archive = map_.archive;
  const std::string key = archive != nullptr ? path.lexically_normal().generic_string()
                                             : canonical(path, error).string();
  if (const auto known = cache.find(key); known != cache.end())
    return known->second;
  if (archive != nullptr ? !archive->contains(key) : !is_regular_file(path, error))
    from.fail(fmt::format("the {} {} is missing: there is no file {}", tag, inQuotes(name), file));
  if (!beingRead_.insert(key).second || beingRead_.size() > kLongestChain)
    from.fail(fmt::format("the {} {} leads to files that name each other without end", tag,
                          inQuotes(name)));

  map_.linkedFiles.push_back(file);
  const Element root = parseDocument(archive != nullptr ? archive->at(key) : readFile(path), file);
  expectRoot(root, tag);
  Value value = read(root);
  beingRead_.erase(key);
  return cache.emplace(key, std::move(value)).first->second;
}

Tilesets TilesetReader::readTilesets(const Element& owner) {
  Tilesets tilesets;
  for (const Element& child : owner.children)
    if (child.tag == "tileset")
      tilesets[child.find("firstgid") ? readGid(child, "firstgid") : 1] = readTileset(child);
  return tilesets;
}

const Tileset* TilesetReader::readTileset(const Element& element) {
  if (element.find("source"))
    return follow(element, "source", "tileset", tilesetFiles_,
                  [this](const Element& root) { return readTileset(root); });

  Tileset* tileset = map_.allTilesets.emplace_back(std::make_unique<Tileset>()).get();
  tileset->plainTile.size = {element.number("tilewidth", map_.cellSize.x),
                             element.number("tileheight", map_.cellSize.y)};
  tileset->name = element.string("name");
  const Element* picture = element.child("image");
  tileset->hasPcatPicture =
      picture && pathNamedBy(*picture, "source").filename().string().starts_with(kPictureStem);
  linkPicture(element);
  tileset->count = readGid(element, "tilecount");
  tileset->anchor = anchorFor(element.string("objectalignment", "unspecified"));
  tileset->keepsProportions = element.string("fillmode") == "preserve-aspect-fit";
  if (const Element* offset = element.child("tileoffset"))
    tileset->offset = {offset->number("x"), offset->number("y")};
  for (const Element& child : element.children)
    if (child.tag == "tile")
      readTile(child, *tileset);
  return tileset;
}

void TilesetReader::readTile(const Element& element, Tileset& tileset) {
  TileInfo& tile =
      tileset.tiles.try_emplace(readGid(element, "id"), tileset.plainTile).first->second;
  tile.type = typeOf(element, tile.type);
  if (const Element* image = element.child("image"); image && image->number("width") > 0)
    tile.size = {image->number("width"), image->number("height")};
  // From Tiled 1.9, a tile can be a part of its image.
  tile.size = {element.number("width", tile.size.x), element.number("height", tile.size.y)};
  linkPicture(element);

  const Properties properties = readProperties(element);
  tile.properties.insert(tile.properties.end(), properties.begin(), properties.end());
  for (const Property& property : properties) {
    const std::string name = lowercase(property.key);
    if (name == kTileProperty)
      tile.tile = readGlyph(element, property, kTileKinds, &TileKind::tile);
    else if (name == kZoneProperty)
      tile.zone = readGlyph(element, property, kZones, &Named<Zone>::value);
    else if (name == kLookProperty)
      tile.look = readGlyph(element, property, kLooks, &Named<Look>::value);
  }
  if (const Element* shapes = element.child("objectgroup"))
    readCollision(*shapes, tile);
}

void TilesetReader::readCollision(const Element& shapes, TileInfo& tile) {
  std::set<Solidity> said;
  for (const Element& element : shapes.children) {
    if (element.tag != "object")
      continue;
    Object shape = readObject(element, {});
    said.insert(solidityOf(shape));
    if (solidityOf(shape) != Solidity::air)
      tile.collision.push_back(std::move(shape));
  }
  if (!said.empty() && !said.contains(Solidity::solid))
    tile.shapeSolidity = *said.rbegin();
}

void TilesetReader::linkPicture(const Element& owner) {
  const Element* picture = owner.child("image");
  if (std::error_code ignored; picture && is_regular_file(pathNamedBy(*picture, "source"), ignored))
    map_.linkedFiles.push_back(pathNamedBy(*picture, "source").string());
}

Object TilesetReader::readTemplate(const Element& root) {
  const Element* object = root.child("object");
  if (!object)
    root.fail("the template holds no object");
  return readObject(*object, readTilesets(root));
}

Object TilesetReader::readObject(const Element& element, const Tilesets& tilesets) {
  Object object;
  if (element.find("template"))
    object = follow(element, "template", "template", templates_,
                    [this](const Element& root) { return readTemplate(root); });
  budget_.spend(object.name.size() + object.type.size() + 4 * object.points.size() +
                sizeOf(object.properties));

  // Whatever the element leaves unsaid stays as its template has it.
  object.name = element.string("name", object.name);
  object.type = typeOf(element, object.type);
  object.position = {element.number("x"), element.number("y")};
  object.size = {element.number("width", object.size.x), element.number("height", object.size.y)};
  object.rotation = element.number("rotation", object.rotation);
  object.properties = withInherited(readProperties(element), object.properties);
  object.id = element.integer("id");
  object.line = element.line;
  readLinks(element, object);
  readShape(element, object);
  if (const Gid gid = readGid(element, "gid")) {
    object.tile = findTile(tilesets, gid);
    if (!object.tile)
      element.fail(fmt::format("the object's tile {} is in no tileset", gid & ~kFlags));
  }
  if (object.tile) {
    const TileInfo& tile = *object.tile->info;
    object.size = {object.size.x == 0 ? tile.size.x : object.size.x,
                   object.size.y == 0 ? tile.size.y : object.size.y};
    budget_.spend(sizeOf(tile.properties)); // It inherits these whenever it is looked at.
  }
  return object;
}

} // namespace pcat::formats::tiled
