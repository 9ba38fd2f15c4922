#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// Decodes the text of `holder`, which is the layer's <data> or one of its chunks. It never unpacks
/// more than `count` cells, and throws `InputError` unless there are exactly that many.
std::vector<Gid> decodeCells(const Element& layer, const Element& holder, std::size_t count);

} // namespace pcat::formats::tiled
