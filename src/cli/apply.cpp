#include "cli/commands.hpp"

namespace pcat::cli {

void addApplyCommand(Command, CommonOptions&) {}

} // namespace pcat::cli
