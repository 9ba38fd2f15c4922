#include "cli/shot.hpp"

#include "cli/commands.hpp"
#include "cli/picture_file.hpp"
#include "formats/input_error.hpp"
#include "game/input/bindings.hpp"
#include "ui/display.hpp"
#include "view/canvas/picture.hpp"
#include "view/stage.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

struct ShotOptions {
  const CommonOptions& common;
  std::string level;
  std::string input; ///< A script or replay, or empty for tick 0.
  std::string out;
  std::optional<PictureSize> size;
  std::optional<Tick> tick; ///< To stop at, before the input ends.
  int frames = 0;           ///< Of a clip that starts there, or 0 for one picture.
  bool plain = false;
  bool whole = false;
  bool route = false;
  bool highContrast = false;
  bool force = false;
};

constexpr view::Size kDefaultSize{1280, 720};

/// The stage sees only this much of a long run, which is longer than any particle lives.
constexpr Tick kWarmUpTicks = 6 * kTicksPerSecond;

/// A clip has 30 frames a second.
constexpr Tick kTicksPerFrame = 4;

view::Size checkedSize(std::int64_t width, std::int64_t height, const std::string& file) {
  if (width > view::kMaxPicturePixels / height)
    throw formats::InputError(
        file, 0,
        fmt::format("a picture of {}x{} is past the limit of {} million pixels: ask for a smaller "
                    "one with --size",
                    width, height, view::kMaxPicturePixels / 1'000'000));
  return {static_cast<int>(width), static_cast<int>(height)};
}

/// A run that is played for the camera.
struct Take {
  const Level& level;
  Tuning tuning;
  formats::Playback playback;
  World world = startWorld(level, tuning);
  Events events = {};

  view::Moment moment() const { return {world, world, tuning}; }

  /// Returns false once the input has run out.
  bool tick() {
    events.clear();
    const auto input = playback.next(world, tuning);
    if (input)
      step(world, level, tuning, *input, events);
    return input.has_value();
  }

  /// Plays on in front of `stage`, whose animations go on even after the input has ended.
  void film(view::Stage& stage, view::Size size, Tick ticks) {
    stage.advance(moment(), size, 0);
    for (Tick i = 0; i < ticks; ++i) {
      tick();
      stage.notice(events);
      stage.advance(moment(), size, 1.0 / kTicksPerSecond);
    }
  }
};

/// A stage whose signs name the default keys.
view::Stage stageFor(const Level& level) {
  std::vector<std::string> signs = level.info().hints;
  for (std::string& sign : signs)
    sign = game::Bindings().expand(sign, game::Device::keyboard);
  view::Stage stage(level);
  stage.setSigns(std::move(signs));
  return stage;
}

/// The cat's centre on each tick.
std::vector<Vec> routeOf(Take take) {
  std::vector<Vec> route{take.world.cat.centre()};
  while (take.tick())
    route.push_back(take.world.cat.centre());
  return route;
}

/// Plays to the end of the input, or to the tick `last`.
void playTo(Take& take, view::Stage& stage, view::Size size, std::optional<Tick> last) {
  Take scout = take;
  while (scout.world.tick != last && scout.tick()) {
  }
  while (take.world.tick < scout.world.tick - kWarmUpTicks)
    take.tick();
  take.film(stage, size, scout.world.tick - take.world.tick);
}

/// The whole level at one pixel per px, or as large as whole tiles allow within `limit`.
view::Projection wholeLevel(const Level& level, const World& world,
                            std::optional<PictureSize> limit, const std::string& file) {
  const std::int64_t flown = level.info().endlessSeed ? cellOf(world.cat.position.x) + 24 : 0;
  const std::int64_t columns = std::max<std::int64_t>(level.columns(), flown);
  const std::int64_t rows = level.rows();
  const std::int64_t tile =
      limit ? std::max<std::int64_t>(1, std::min(limit->width / columns, limit->height / rows))
            : 16;
  return {checkedSize(columns * tile, rows * tile, file), static_cast<int>(tile), {}};
}

view::Picture paintWhole(const view::Stage& stage, const view::Moment& moment,
                         const view::Overlay& overlay, const view::Projection& whole,
                         const DrawOnTop& drawOnTop = {}) {
  const view::Font font;
  return view::paint(whole.screen(), [&](view::Canvas& canvas, view::Point corner) {
    stage.drawWhole(canvas, font, moment, overlay, whole, corner);
    if (drawOnTop)
      drawOnTop(canvas, font,
                whole.part(static_cast<int>(corner.x), static_cast<int>(corner.y), canvas.size()));
  });
}

view::Picture paintView(const view::Stage& stage, const view::Moment& moment,
                        const view::Overlay& overlay) {
  const view::Font font;
  return view::paint(stage.projection().screen(), [&](view::Canvas& canvas, view::Point corner) {
    stage.draw(canvas, font, moment, overlay, corner);
  });
}

/// One file, or one for each frame of a clip.
std::vector<formats::OutputFile> filesToWrite(const ShotOptions& options,
                                              const std::string& level) {
  const formats::Inputs inputs{{level}, options.input, options.common.tuningFiles};
  if (options.frames == 0)
    return {pictureFile(options.out, inputs, options.force)};

  checkPictureName(options.out);
  const std::string stem = options.out.substr(0, options.out.rfind('.'));
  std::vector<formats::OutputFile> files;
  for (int frame = 1; frame <= options.frames; ++frame)
    files.emplace_back(fmt::format("{}-{:04}.png", stem, frame), formats::pictureOutput(), inputs,
                       options.force);
  ui::requireDisplay();
  return files;
}

ExitStatus shot(const ShotOptions& options) {
  const game::RunInputs run = game::openRun(options.level, options.input, options.common);
  const view::Size size = options.size
                              ? checkedSize(options.size->width, options.size->height, options.out)
                              : kDefaultSize;
  const std::vector<formats::OutputFile> files = filesToWrite(options, run.levelName);

  Take take{run.level, run.sheet.tuning(), formats::Playback(run.replay)};
  const std::vector<Vec> route = options.route ? routeOf(take) : std::vector<Vec>{};
  const view::Overlay overlay{.route = route};
  view::Stage stage = stageFor(run.level);
  stage.setOptions({.plain = options.plain, .highContrast = options.highContrast});
  playTo(take, stage, size, options.tick);

  if (options.frames > 0) {
    for (const formats::OutputFile& file : files) {
      save(paintView(stage, take.moment(), overlay), file);
      take.film(stage, size, kTicksPerFrame);
    }
  } else if (options.whole || (options.plain && !options.size)) {
    const view::Projection whole = wholeLevel(run.level, take.world, options.size, options.out);
    save(paintWhole(stage, take.moment(), overlay, whole), files.front());
  } else {
    // With the camera at rest, two stills of a cat in one place are framed alike.
    stage.cut();
    take.film(stage, size, 0);
    save(paintView(stage, take.moment(), overlay), files.front());
  }
  return kDone;
}

} // namespace

void saveLevelPicture(const Level& level, const Tuning& tuning, const Script& route,
                      view::Overlay overlay, const formats::OutputFile& file,
                      const DrawOnTop& drawOnTop) {
  const formats::Replay replay{.script = route};
  Take take{level, tuning, formats::Playback(replay)};
  const std::vector<Vec> path = routeOf(take);
  overlay.route = path;
  view::Stage stage = stageFor(level);
  playTo(take, stage, kDefaultSize, std::nullopt);
  const view::Projection whole = wholeLevel(level, take.world, {}, file.path().string());
  save(paintWhole(stage, take.moment(), overlay, whole, drawOnTop), file);
}

void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const formats::OutputFile& file) {
  saveLevelPicture(level, tuning, result.route,
                   {.reached = result.reached.empty() ? nullptr : &result.reached}, file);
}

void checkPictureFile(const std::string& file) { pictureFile(file, {}, false); }

void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const std::string& file) {
  saveSearchPicture(level, tuning, result, pictureFile(file, {}, false));
}

void addShotCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<ShotOptions>(ShotOptions{common});
  Command command = program.add("shot", "Save a picture of a level at a script's end");
  addLevel(command, options->level).required();
  command.text("--out", "FILE.png", "Where to save it", options->out).required();
  addInput(command, options->input);
  addSize(command, options->size);
  command.flag("--plain", "The collision view: white air, grey ground, a black cat",
               options->plain);
  command.flag("--whole", "The whole level; --size is then an upper limit", options->whole);
  command.flag("--route", "Draw the path that the input takes", options->route);
  command.flag("--high-contrast", "As with that assist", options->highContrast);
  command.text("--tick", "N", "Stop at this tick", [options](const std::string& text) {
    options->tick = static_cast<Tick>(parseCount("--tick", text, 0, formats::kMaxScriptTicks));
  });
  command.text("--frames", "N", "Save a clip of N numbered pictures, 30 a second",
               [options](const std::string& text) {
                 options->frames = static_cast<int>(parseCount("--frames", text, 1, 9999));
               });
  addForce(command, options->force);
  addSeed(command, common);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return shot(*options); });
}

} // namespace pcat::cli
