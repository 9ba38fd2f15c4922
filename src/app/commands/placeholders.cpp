// Temporary: delete a line when its command lands, and the file with the last one.
#include "pcat/app/commands/commands.hpp"

#include <stdexcept>

namespace pcat::app {

ExitStatus play(const PlayOptions&) { throw std::runtime_error("play is not built yet"); }

} // namespace pcat::app
