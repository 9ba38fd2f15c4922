#include "cli/commands.hpp"
#include "cli/level_list.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/verdicts.hpp"
#include "formats/input_error.hpp"
#include "solver/repair/span.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

struct RangeOptions {
  const CommonOptions& common;
  std::string constant;
  std::vector<std::string> levels;
};

const Constant& constantOf(const std::string& name) {
  if (const Constant* constant = findConstant(formats::lowercase(name)))
    return *constant;
  throw formats::InputError(
      "NAME", 0, "unknown constant " + formats::inQuotes(name) + ": `pcat tuning` lists them all");
}

std::string inColumns(const solver::Span& span) {
  return fmt::format("{:>6} {:>6}", span.low, span.high);
}

solver::Spans findSpans(const LevelList& list, const solver::Changes& changes,
                        const Constant& constant) {
  ProgressLine progress{"searching"};
  return solver::findSpans(list.levels, changes, constant, std::ref(progress));
}

ExitStatus range(const RangeOptions& options) {
  const Constant& constant = constantOf(options.constant);
  const solver::Changes changes = game::overridesOf(options.common);
  const LevelList list = openLevels(options.levels, options.common);
  const solver::Spans spans = findSpans(list, changes, constant);

  std::size_t width = std::string_view{"all"}.size();
  for (const std::string& name : list.names)
    width = std::max(width, formats::printable(name).size());
  for (std::size_t index = 0; index < list.levels.size(); ++index) {
    const Level& level = list.levels[index];
    const std::optional<solver::Span>& span = spans.each[index];
    const std::string lost =
        fmt::format("lost at the present value, {}", solver::sheetOf(level, changes).get(constant));
    print(fmt::format("{:<{}}  {}\n", formats::printable(list.names[index]), width,
                      span ? inColumns(*span) : whyUnwinnable(level).value_or(lost)));
  }
  if (!list.complete) // What a missing level allows is unknown, and so is what all of them do.
    return kBadInput;
  print(
      fmt::format("{:<{}}  {}\n", "all", width, spans.common ? inColumns(*spans.common) : "none"));
  return spans.common ? kDone : kAnswerIsNo;
}

} // namespace

void addRangeCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<RangeOptions>(RangeOptions{common});
  Command command = program.add("range", "Say how far a constant can go before each level is lost");
  command.text("NAME", "", "A constant (see `pcat tuning`)", options->constant).required();
  addLevels(command, options->levels);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return range(*options); });
}

} // namespace pcat::cli
