#pragma once

#include "cli/picture_file.hpp"
#include "solver/solver.hpp"
#include "view/stage.hpp"

namespace pcat::cli {

/// Adds to a picture. A large one is drawn in parts, and it is called with the projection of each.
using DrawOnTop = std::function<void(view::Canvas&, const view::Font&, const view::Projection&)>;

/// Writes a PNG of the whole level as it is at the end of `route`, with the cat's path and all else
/// that `overlay` asks for. The file comes from `pictureFile`.
void saveLevelPicture(const Level& level, const Tuning& tuning, const Script& route,
                      view::Overlay overlay, const formats::OutputFile& file,
                      const DrawOnTop& drawOnTop = {});

/// The same, with the cells that a search reached and the route on which it came nearest.
void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const formats::OutputFile& file);

} // namespace pcat::cli
