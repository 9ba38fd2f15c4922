#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/commands/output.hpp"
#include "pcat/formats/durable_file.hpp"
#include "pcat/formats/trace.hpp"
#include "pcat/sim/step.hpp"

namespace pcat::app {

ExitStatus sim(const SimOptions& options) {
  constexpr std::size_t kBytesPerWrite = 1 << 16;

  const RunInputs run = openRun(options.level, options.input, options.common);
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

  warnIfEndDiffers(run, world);
  if (!options.record.empty()) {
    formats::Replay record =
        formats::recordReplay(run.levelName, run.level, run.sheet, std::move(played), world);
    record.retunes = run.replay.retunes;
    formats::replaceFile(options.record, formats::writeReplay(record));
  }
  return kDone;
}

} // namespace pcat::app
