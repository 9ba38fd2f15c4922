#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/output/output_file.hpp"
#include "formats/replay/trace.hpp"
#include "formats/source/level_source.hpp"
#include "formats/tiled/map.hpp"
#include "game/run/playback.hpp"

namespace pcat::cli {
namespace {

struct SimOptions {
  const CommonOptions& common;
  std::string level;
  std::string input;  ///< A script or replay. "-" is standard input.
  std::string record; ///< Where to save the run as a replay, or empty.
  bool last = false;
  bool force = false;
};

/// `replay` as it was really played: by `script`, up to `end`.
formats::Replay recording(formats::Replay replay, Script script, const game::Simulation& end) {
  std::erase_if(replay.versions, [&](const auto& version) { return version.at > end.ticks(); });
  const Level& first = *replay.versions.front().level;
  replay.script = std::move(script);
  replay.levelHash = first.hash();
  replay.seed = first.info().endlessSeed;
  // An edit may have set the count of deaths back to 0.
  replay.deaths = std::max(end.world().deaths, replay.versions.size() > 1 ? replay.deaths : 0);
  replay.finalHash = hashOf(end.world());
  return replay;
}

ExitStatus sim(const SimOptions& options) {
  constexpr std::size_t kBytesPerWrite = 1 << 16;

  const game::OpenedReplay opened = game::openReplay(options.level, options.input, options.common);
  std::optional<formats::OutputFile> record;
  if (!options.record.empty())
    record.emplace(options.record, formats::replayOutput(),
                   formats::Inputs{opened.levelsRead, options.input, options.common.tuningFiles},
                   options.force);

  game::Simulation simulation = game::startOf(opened.replay);
  game::Playback playback{opened.replay};
  Events events;
  Script played;
  std::string trace(formats::kTraceHeader);
  while (!playback.endsAt(simulation.ticks(), simulation.world())) {
    if (!options.last)
      formats::appendTraceRow(trace, simulation.world());
    if (trace.size() >= kBytesPerWrite) {
      print(trace);
      trace.clear();
    }
    if (const std::optional<Input> input = playback.playTick(simulation, events); input && record)
      append(played, *input);
  }
  formats::appendTraceRow(trace, simulation.world());
  print(trace);

  game::warnIfEndDiffers(opened.replay, simulation.world());
  if (record)
    record->write(formats::writeReplay(recording(opened.replay, std::move(played), simulation)));
  return kDone;
}

/// With no --input, the one argument is a replay, unless its name shows that it is a level.
bool namesLevel(const std::string& name) {
  const std::string extension =
      formats::lowercase(std::filesystem::path(name).extension().string());
  return name == "endless" || formats::findBuiltInLevel(name) != nullptr || extension == ".level" ||
         formats::tiled::syntaxOf(name).has_value();
}

} // namespace

void addSimCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<SimOptions>(SimOptions{common});
  Command command =
      program.add("sim", "Run a script or a replay with no window, and print a CSV trace");
  command.text("LEVEL", "", "A built-in level's id or a file. With no --input, a replay",
               options->level);
  addInput(command, options->input);
  command.flag("--last", "Print only the header and the final row", options->last);
  command.text("--record", "FILE", "Save the run as a replay", options->record);
  addForce(command, options->force);
  addSeed(command, common);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options, command] {
    if (options->input.empty()) {
      if (options->level.empty())
        command.failUsage("LEVEL is required");
      if (namesLevel(options->level))
        command.failUsage("--input is required");
      std::swap(options->level, options->input);
    }
    return sim(*options);
  });
}

} // namespace pcat::cli
