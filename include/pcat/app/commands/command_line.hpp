#pragma once

#include "pcat/app/commands/commands.hpp"

namespace pcat::app {

/// Runs the command that the arguments name. Throws what the command throws, and
/// `std::runtime_error` for bad usage.
ExitStatus runCommandLine(int argc, const char* const* argv);

} // namespace pcat::app
