#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace pcat::cli {
namespace {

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
