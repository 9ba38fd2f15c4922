#pragma once

#include "cli/options.hpp"

// Each of these adds commands to the program, and has a file of its own. They share `common`, so
// that an option such as --set may stand before the command or after it.

namespace pcat::cli {

/// `play` and `endless`, and what the program does when it is given no command.
void addPlayCommands(Command program, CommonOptions& common);
void addEditCommand(Command program, CommonOptions& common);
void addSimCommand(Command program, CommonOptions& common);
void addShotCommand(Command program, CommonOptions& common);

/// `levels` and `tuning`.
void addListCommands(Command program, CommonOptions& common);
void addProgressCommand(Command program);
void addSolveCommand(Command program, CommonOptions& common);
void addCheckCommand(Command program, CommonOptions& common);
void addRateCommand(Command program, CommonOptions& common);
void addRangeCommand(Command program, CommonOptions& common);
void addFitCommand(Command program, CommonOptions& common);
void addApplyCommand(Command program, CommonOptions& common);
void addConvertCommand(Command program, CommonOptions& common);
void addArtCommand(Command program);

} // namespace pcat::cli
