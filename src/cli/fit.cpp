#include "cli/commands.hpp"

namespace pcat::cli {

void addFitCommand(Command, CommonOptions&) {}

} // namespace pcat::cli
