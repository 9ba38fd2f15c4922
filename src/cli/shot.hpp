#pragma once

#include "cli/picture_file.hpp"
#include "solver/solver.hpp"
#include "view/stage.hpp"

namespace pcat::cli {

/// Writes a PNG of the whole level as it is at the end of `route`, with the cat's path and all else
/// that `overlay` asks for. The file comes from `pictureFile`.
void saveLevelPicture(const Level& level, const Tuning& tuning, const Script& route,
                      view::Overlay overlay, const formats::OutputFile& file);

/// The same, with the cells that a search reached and the route on which it came nearest.
void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const formats::OutputFile& file);

// To be deleted: use `pictureFile`.
void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const std::string& file);
void checkPictureFile(const std::string& file);

} // namespace pcat::cli
