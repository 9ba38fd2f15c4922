#include "cli/commands.hpp"

namespace pcat::cli {

void addProgressCommand(Command) {}

} // namespace pcat::cli
