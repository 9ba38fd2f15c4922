#pragma once

#include "cli/rate_report.hpp"
#include "formats/output/output_file.hpp"

namespace pcat::cli {

/// Writes a PNG of the whole level with the player's route, where it dies, and each fault.
void saveRatingPicture(const RatedLevel& rated, const Tuning& tuning,
                       const formats::OutputFile& file);

} // namespace pcat::cli
