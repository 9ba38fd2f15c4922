// The only file that includes CLI11, which is slow to compile.
#include "pcat/app/commands/command_line.hpp"

#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/commands/output.hpp"
#include "pcat/formats/input_error.hpp"
#include "pcat/formats/level_source.hpp"
#include "pcat/formats/words.hpp"

#include <CLI/CLI.hpp>

#include <sstream>

namespace pcat::app {
namespace {

using formats::InputError;
using formats::inQuotes;

PictureSize parseSize(const std::string& text) {
  constexpr int kLongestSide = 16'384;
  const std::size_t cross = text.find_first_of("xX");
  const auto width = formats::parseWhole(text.substr(0, cross), 1, kLongestSide);
  const auto height = formats::parseWhole(text.substr(cross + 1), 1, kLongestSide);
  if (cross == std::string::npos || !width || !height)
    throw InputError("--size", 0,
                     "expected WxH, as in 1280x720, each from 1 to 16384, not " + inQuotes(text));
  return {static_cast<unsigned>(*width), static_cast<unsigned>(*height)};
}

template <typename Number>
Number parseCount(const char* option, const std::string& text, Number min, Number max) {
  if (const auto number = formats::parseWhole(text, min, max))
    return static_cast<Number>(*number);
  throw InputError(option, 0,
                   "expected a whole number from " + std::to_string(min) + " to " +
                       std::to_string(max) + ", not " + inQuotes(text));
}

double parseTimeLimit(const std::string& text) {
  constexpr double kDay = 86'400;
  if (const auto seconds = formats::parseNumber(text); seconds && *seconds > 0)
    return std::min(*seconds, kDay);
  throw InputError("--time-limit", 0, "expected seconds above 0, not " + inQuotes(text));
}

/// The commands and their options. An option means the same in every command that has it, so each
/// is declared once and fills one member.
class CommandLine {
public:
  CommandLine() {
    root_.set_version_flag("--version", "pcat " PCAT_VERSION);
    root_.require_subcommand(0, 1);
    root_.footer("With no command, the game starts. `pcat COMMAND --help` lists its options.\n"
                 "Exit status: 0 done, 1 the answer is no, 2 bad usage or a bad file.");
    root_.add_option("FILE", file_, "A level to play, or a .replay to watch")->type_name("");
    addCommon(root_);
    addWindow(root_);
    addPlay();
    addSim();
    addShot();
    addLists();
    addSolve();
    addCheck();
    addConvert();
    addArt();
  }

  ExitStatus run(int argc, const char* const* argv) {
    try {
      root_.parse(argc, argv);
    } catch (const CLI::Success& request) { // For --help or --version.
      std::ostringstream text;
      root_.exit(request, text);
      print(text.str());
      return kDone;
    } catch (const CLI::ParseError& error) {
      throw usageError(error.what());
    }
    overridden(common_); // A bad --set is reported before any work is done, whatever the command.
    const auto chosen = root_.get_subcommands();
    if (chosen.empty())
      return playFile();
    if (!file_.empty())
      throw usageError("unexpected " + inQuotes(file_) + " before the command");
    return actions_.at(chosen.front())();
  }

private:
  std::runtime_error usageError(const std::string& cause) const {
    const auto chosen = root_.get_subcommands();
    const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + ' ';
    return std::runtime_error(cause + " (see `pcat " + command + "--help`)");
  }

  ExitStatus playFile() {
    std::error_code ignored;
    const std::filesystem::path path = file_;
    if (!file_.empty() && !path.has_extension() && !exists(path, ignored) &&
        !formats::findBuiltInLevel(file_))
      throw usageError(inQuotes(file_) + " is no command, built-in level or file");
    if (formats::lowercase(path.extension().string()) == ".replay")
      return play({common_, "", file_, size_, mute_});
    return play({common_, file_, "", size_, mute_});
  }

  CLI::App& addCommand(const char* name, const char* purpose, std::function<ExitStatus()> action) {
    CLI::App* command = root_.add_subcommand(name, purpose)->footer("");
    actions_[command] = std::move(action);
    return *command;
  }

  /// Adds an option or positional that takes text, which must not be empty.
  static CLI::Option* addText(CLI::App& command, const char* name, const char* type,
                              const char* help, std::function<void(const std::string&)> take) {
    const auto checked = [name, take = std::move(take)](const std::string& text) {
      if (text.empty())
        throw InputError(name, 0, "must not be empty");
      take(text);
    };
    return command.add_option_function<std::string>(name, checked, help)->type_name(type);
  }

  static std::function<void(const std::string&)> into(std::string& member) {
    return [&member](const std::string& text) { member = text; };
  }

  CLI::Option* addLevel(CLI::App& command) {
    return addText(command, "LEVEL", "", "A file, a built-in level's id, or \"endless\"",
                   into(level_));
  }

  void addSet(CLI::App& command) {
    const auto take = [this](const std::vector<std::string>& assignments) {
      common_.overrides.insert(common_.overrides.end(), assignments.begin(), assignments.end());
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--set", take, "Change a constant for this run (repeatable; see `pcat tuning`)")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
  }

  void addTerrain(CLI::App& command) {
    addText(command, "--terrain", "LAYER", "The layer of a Tiled map that is solid ground",
            into(common_.terrain));
  }

  void addCommon(CLI::App& command) {
    addSet(command);
    addTerrain(command);
  }

  void addSeed(CLI::App& command) {
    addText(command, "--seed", "N", "Fix the pipes of endless mode",
            [this](const std::string& text) {
              common_.seed = parseCount<std::uint32_t>("--seed", text, 0, UINT32_MAX);
            });
  }

  void addSize(CLI::App& command) {
    addText(command, "--size", "WxH", "Size in pixels, such as 1280x720",
            [this](const std::string& text) { size_ = parseSize(text); });
  }

  void addWindow(CLI::App& command) {
    addSize(command);
    command.add_flag("--mute", mute_, "Open no audio device");
  }

  CLI::Option* addInput(CLI::App& command) {
    return addText(command, "--input", "SCRIPT", "An input script or replay; - is standard input",
                   into(input_));
  }

  void addSearch(CLI::App& command) {
    addText(command, "--time-limit", "S",
            "Seconds allowed for each search (default: about 10 in all)",
            [this](const std::string& text) { search_.timeLimit = parseTimeLimit(text); });
    command.add_flag("--map", search_.map,
                     "Draw the level as text, with the route and the area reached");
    addText(command, "--picture", "FILE.png", "Save the same as a picture (needs a display)",
            into(search_.picture));
    addCommon(command);
  }

  void addPlay() {
    CLI::App& command = addCommand("play", "Play a level, or watch a replay", [this] {
      if (level_.empty() && input_.empty())
        throw usageError("LEVEL is required");
      return play({common_, level_, input_, size_, mute_});
    });
    addLevel(command);
    addText(command, "--replay", "FILE", "Watch this script, or this replay in its own level",
            into(input_));
    addWindow(command);
    addSeed(command);
    addCommon(command);

    CLI::App& endless = addCommand("endless", "Flap through pipes for as long as you can", [this] {
      return play({common_, "endless", "", size_, mute_});
    });
    addWindow(endless);
    addSeed(endless);
    addSet(endless);
  }

  void addSim() {
    CLI::App& command =
        addCommand("sim", "Run a script with no window, and print a CSV trace", [this] {
          return sim({common_, level_, input_, out_, last_});
        });
    addLevel(command)->required();
    addInput(command)->required();
    command.add_flag("--last", last_, "Print only the header and the final row");
    addText(command, "--record", "FILE", "Save the run as a replay", into(out_));
    addSeed(command);
    addCommon(command);
  }

  void addShot() {
    CLI::App& command = addCommand("shot", "Save a picture of a level at a script's end", [this] {
      shot_.common = common_;
      shot_.level = level_;
      shot_.input = input_;
      shot_.size = size_;
      return shot(shot_);
    });
    addLevel(command)->required();
    addText(command, "--out", "FILE.png", "Where to save it", into(shot_.out))->required();
    addInput(command);
    addSize(command);
    command.add_flag("--plain", shot_.plain,
                     "The collision view: white air, grey ground, a black cat");
    command.add_flag("--whole", shot_.whole, "The whole level; --size is then an upper limit");
    command.add_flag("--route", shot_.route, "Draw the path that the input takes");
    command.add_flag("--high-contrast", shot_.highContrast, "As with that assist");
    addText(command, "--tick", "N", "Stop at this tick", [this](const std::string& text) {
      shot_.tick = parseCount("--tick", text, 0, formats::kMaxScriptTicks);
    });
    addText(
        command, "--frames", "N", "Save a clip of N numbered pictures, 30 a second",
        [this](const std::string& text) { shot_.frames = parseCount("--frames", text, 1, 9999); });
    addSeed(command);
    addCommon(command);
  }

  void addLists() {
    addCommand("levels", "List the built-in levels", listLevels);
    addSet(addCommand("tuning", "List every constant with its value, unit and meaning",
                      [this] { return listTuning(common_); }));
  }

  void addSolve() {
    CLI::App& command = addCommand("solve", "Print an input script that wins a level", [this] {
      return solve({common_, level_, search_});
    });
    addLevel(command)->required();
    addSearch(command);
  }

  void addCheck() {
    CLI::App& command = addCommand("check", "Say which levels can be won", [this] {
      return check({common_, levels_, search_, thorough_});
    });
    command.add_option("LEVEL", levels_, "Files or ids (default: all built-in levels)")
        ->type_name("");
    command.add_flag("--thorough", thorough_,
                     "Also prove every fish, and the goal from every checkpoint");
    addSearch(command);
  }

  void addConvert() {
    CLI::App& command = addCommand("convert", "Convert between .level and Tiled's formats", [this] {
      return convert({common_, level_, out_});
    });
    addText(command, "IN", "", "A file or a built-in level's id", into(level_))->required();
    addText(command, "OUT", "", "A .level, .tmx, .tmj or .json file", into(out_))->required();
    addTerrain(command);
  }

  void addArt() {
    CLI::App& command = addCommand("art", "Draw the Tiled tileset or the program's icon",
                                   [this] { return art(art_); });
    addText(command, "WHAT", "", "tileset or icon", into(art_.what))
        ->required()
        ->check(CLI::IsMember({"tileset", "icon"}));
    addText(command, "--out", "FILE.png", "Where to save it", into(art_.out))->required();
    addText(
        command, "--pixels", "N", "Across one tile (default 16), or the icon (default 256)",
        [this](const std::string& text) { art_.pixels = parseCount("--pixels", text, 8, 1024); });
  }

  CLI::App root_{"A platformer about a round cat", "pcat"};
  std::map<const CLI::App*, std::function<ExitStatus()>> actions_;

  CommonOptions common_;
  std::string file_, level_, input_, out_;
  std::vector<std::string> levels_;
  std::optional<PictureSize> size_;
  SearchOptions search_;
  ShotOptions shot_;
  ArtOptions art_;
  bool mute_ = false, last_ = false, thorough_ = false;
};

} // namespace

ExitStatus runCommandLine(int argc, const char* const* argv) {
  return CommandLine().run(argc, argv);
}

} // namespace pcat::app
