#include "pcat/app/commands/command_line.hpp"
#include "pcat/app/commands/inputs.hpp"

#include <exception>

int main(int argc, char** argv) {
  try {
    return pcat::app::runCommandLine(argc, argv);
  } catch (const std::exception& error) {
    pcat::app::warn(error.what());
    return pcat::app::kBadInput;
  }
}
