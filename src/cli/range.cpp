#include "cli/commands.hpp"

namespace pcat::cli {

void addRangeCommand(Command, CommonOptions&) {}

} // namespace pcat::cli
