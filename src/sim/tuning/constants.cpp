// The only file that includes config.hpp, so a tweak recompiles nothing else.

#include "pcat/config.hpp"
#include "sim/tuning/tuning_sheet.hpp"
#include "sim/tuning/unit.hpp"

namespace pcat {
namespace {

#include "constants.inc" // kConstants, which cmake/TuningTable.cmake writes from config.hpp.

static_assert(std::size(kConstants) * sizeof(Fixed) == sizeof(Tuning),
              "each field of Tuning needs a constant in config.hpp");

} // namespace

std::span<const Constant> constants() { return kConstants; }

} // namespace pcat
