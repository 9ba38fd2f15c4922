#include "cli/commands.hpp"

namespace pcat::cli {

void addRateCommand(Command, CommonOptions&) {}

} // namespace pcat::cli
