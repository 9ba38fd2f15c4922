#pragma once

#include "solver/search/obstacle.hpp"

#include <string>

namespace pcat::cli {

/// Such as "column 4, row 1". Both count from 1, as an editor does.
std::string inWords(CellPos cell);

/// Such as "the ledge at column 13 is 8 tiles up, and the cat gets 5 tiles high there".
std::string describe(const solver::Obstacle& obstacle, const Level& level);

} // namespace pcat::cli
