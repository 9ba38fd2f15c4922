#pragma once

#include "formats/text.hpp"
#include "formats/tiled/element.hpp"

// What Tiled calls custom properties.

namespace pcat::formats::tiled {

using Properties = std::vector<Property>;

/// Tiled sorts properties by name. This one lists their order, if it is not the usual one. No key
/// of a level's has a colon, so it clashes with none.
constexpr std::string_view kOrderProperty = "pcat:order";

/// Those of a map, layer, tile or object, with their names as written. A list becomes one value
/// with a line for each item, and a member of a class becomes a property called "CLASS.MEMBER".
/// A link to no object is left out.
Properties readProperties(const Element& owner);

/// `type` is Tiled's word for it, or empty for text. Add them before the owner's other children.
void addProperty(Element& owner, std::string_view name, std::string_view value,
                 std::string_view type = {});

/// `own`, and those of `inherited` that it does not name.
Properties withInherited(Properties own, const Properties& inherited);

/// Their length in bytes, which is the work of copying or searching them.
std::int64_t sizeOf(const Properties& properties);

/// The lines of a value. There is always at least one.
std::vector<std::string> linesOf(std::string_view value);

} // namespace pcat::formats::tiled
