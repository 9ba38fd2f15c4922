#include "cli/commands.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace pcat::cli {
namespace {

/// Has the standard streams carry UTF-8 with plain line feeds, as only Windows must be told to.
void prepareStreams() {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
}

void addCommands(Command program, CommonOptions& common) {
  addPlayCommands(program, common);
  addEditCommand(program, common);
  addSimCommand(program, common);
  addShotCommand(program, common);
  addListCommands(program, common);
  addProgressCommand(program);
  addSolveCommand(program, common);
  addCheckCommand(program, common);
  addRateCommand(program, common);
  addRangeCommand(program, common);
  addFitCommand(program, common);
  addApplyCommand(program, common);
  addConvertCommand(program, common);
  addArtCommand(program);
}

} // namespace
} // namespace pcat::cli

int main(int argc, char** argv) {
  using namespace pcat;
  cli::prepareStreams();
  try {
    cli::CommonOptions common;
    return cli::parseAndRun(argc, argv,
                            [&](cli::Command program) { cli::addCommands(program, common); });
  } catch (const std::exception& error) {
    game::warn(error.what());
    return cli::kBadInput;
  }
}
