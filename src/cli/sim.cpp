#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/durable_file.hpp"
#include "formats/replay/trace.hpp"
#include "sim/step.hpp"

namespace pcat::cli {
namespace {

struct SimOptions {
  const CommonOptions& common;
  std::string level;
  std::string input;  ///< A script or replay. "-" is standard input.
  std::string record; ///< Where to save the run as a replay, or empty.
  bool last = false;
};

ExitStatus sim(const SimOptions& options) {
  constexpr std::size_t kBytesPerWrite = 1 << 16;

  const game::RunInputs run = game::openRun(options.level, options.input, options.common);
  Tuning tuning = run.sheet.tuning();
  World world = startWorld(run.level, tuning);
  Events events;
  Script played;
  std::string trace(formats::kTraceHeader);

  formats::Playback playback(run.replay);
  while (const auto input = playback.next(world, tuning)) {
    if (!options.last)
      formats::appendTraceRow(trace, world);
    if (trace.size() >= kBytesPerWrite) {
      print(trace);
      trace.clear();
    }
    step(world, run.level, tuning, *input, events);
    if (!options.record.empty())
      append(played, *input);
  }
  formats::appendTraceRow(trace, world);
  print(trace);

  game::warnIfEndDiffers(run, world);
  if (!options.record.empty()) {
    formats::Replay record =
        formats::recordReplay(run.levelName, run.level, run.sheet, std::move(played), world);
    record.retunes = run.replay.retunes;
    formats::replaceFile(options.record, formats::writeReplay(record));
  }
  return kDone;
}

} // namespace

void addSimCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<SimOptions>(SimOptions{common});
  Command command = program.add("sim", "Run a script with no window, and print a CSV trace");
  addLevel(command, options->level).required();
  addInput(command, options->input).required();
  command.flag("--last", "Print only the header and the final row", options->last);
  command.text("--record", "FILE", "Save the run as a replay", options->record);
  addSeed(command, common);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return sim(*options); });
}

} // namespace pcat::cli
