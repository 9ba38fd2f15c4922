#pragma once

#include "cli/options.hpp"
#include "cli/picture_file.hpp"
#include "solver/proof.hpp"

#include <string>

// How `solve` and `check` put what the solver found.

namespace pcat::cli {

/// Why there is nothing to search for in this level, if that is so.
std::optional<std::string> whyUnwinnable(const Level& level);

/// Such as "12.35 s".
std::string inSeconds(Tick ticks);

/// The verdict, and then the route's time or how far the cat got and what stopped it.
std::string describe(const Level& level, const solver::Claim& claim, const solver::Proof& proof);

/// The level as text, with the area that the search reached and the cat's route marked on it.
std::string drawMap(const Level& level, const Tuning& tuning, const solver::Proof& proof);

/// The file for --picture, if that was given. See `pictureFile`.
std::optional<formats::OutputFile> searchPictureFile(const SearchOptions& search,
                                                     const std::string& level,
                                                     const CommonOptions& common, bool force);

} // namespace pcat::cli
