#include "cli/shot.hpp"

#include "cli/commands.hpp"
#include "cli/picture_file.hpp"
#include "formats/input_error.hpp"
#include "game/input/bindings.hpp"
#include "game/run/playback.hpp"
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

/// A stage whose signs name the default keys.
view::Stage stageFor(const Level& level, view::Options options = {}) {
  std::vector<std::string> signs = level.info().hints;
  for (std::string& sign : signs)
    sign = game::Bindings().expand(sign, game::Device::keyboard);
  view::Stage stage(level);
  stage.setSigns(std::move(signs));
  stage.setOptions(options);
  return stage;
}

/// A replay at some tick. A copy plays on by itself, to look ahead.
struct ReplayCursor {
  explicit ReplayCursor(const formats::Replay& replay)
      : simulation(game::startOf(replay)), playback(replay) {}

  /// Returns false once the input has run out.
  bool advance() {
    events.clear();
    return playback.playTick(simulation, events).has_value();
  }

  game::Simulation simulation;
  game::Playback playback;
  Events events;
};

/// The cat's centre on each tick.
std::vector<Vec> routeOf(const formats::Replay& replay) {
  ReplayCursor cursor(replay);
  std::vector<Vec> route{cursor.simulation.world().cat.centre()};
  while (cursor.advance())
    route.push_back(cursor.simulation.world().cat.centre());
  return route;
}

/// Plays a replay in front of a stage.
class Filming {
public:
  Filming(const formats::Replay& replay, view::Size size, view::Options options)
      : cursor_(replay), size_(size), options_(options), level_(cursor_.simulation.sharedLevel()),
        stage_(stageFor(*level_, options)) {}

  const Level& level() const { return *level_; }
  const World& world() const { return cursor_.simulation.world(); }
  const view::Stage& stage() const { return stage_; }
  view::Moment moment() const { return {world(), world(), cursor_.simulation.tuning()}; }

  /// Plays to the end of the input, or to the tick `last`.
  void playTo(std::optional<Tick> last) {
    ReplayCursor ahead = cursor_;
    while (ahead.simulation.ticks() != last && ahead.advance()) {
    }
    const Tick end = ahead.simulation.ticks();
    while (cursor_.simulation.ticks() < end - kWarmUpTicks)
      cursor_.advance();
    play(end - cursor_.simulation.ticks());
  }

  /// The stage's animations go on even after the input has ended.
  void play(Tick ticks) {
    show(0);
    for (Tick i = 0; i < ticks; ++i) {
      cursor_.advance();
      if (level_ == cursor_.simulation.sharedLevel())
        stage_.notice(cursor_.events);
      show(1.0 / kTicksPerSecond);
    }
  }

  /// With the camera at rest, two stills of a cat in one place are framed alike.
  void settleCamera() {
    stage_.cut();
    show(0);
  }

private:
  void show(double seconds) {
    if (level_ != cursor_.simulation.sharedLevel()) { // The replay holds an edit of its level.
      stage_ = stageFor(cursor_.simulation.level(), options_);
      level_ = cursor_.simulation.sharedLevel();
    }
    stage_.advance(moment(), size_, seconds);
  }

  ReplayCursor cursor_;
  view::Size size_;
  view::Options options_;
  game::SharedLevel level_; ///< The one that the stage shows.
  view::Stage stage_;
};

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
                                              const std::vector<std::string>& levels) {
  const formats::Inputs inputs{levels, options.input, options.common.tuningFiles};
  if (options.frames == 0)
    return {pictureFile(options.out, inputs, options.force)};

  checkPictureName(options.out);
  const std::string stem = options.out.substr(0, options.out.rfind('.'));
  std::vector<formats::OutputFile> files;
  for (int frame = 1; frame <= options.frames; ++frame)
    files.emplace_back(fmt::format("{}-{:04}.png", stem, frame), formats::pictureOutput(), inputs,
                       options.force);
  return files;
}

ExitStatus shot(const ShotOptions& options) {
  const game::OpenedReplay opened = game::openReplay(options.level, options.input, options.common);
  const view::Size size = options.size
                              ? checkedSize(options.size->width, options.size->height, options.out)
                              : kDefaultSize;
  const std::vector<formats::OutputFile> files = filesToWrite(options, opened.levelsRead);

  const std::vector<Vec> route = options.route ? routeOf(opened.replay) : std::vector<Vec>{};
  const view::Overlay overlay{.route = route};
  Filming filming(opened.replay, size,
                  {.plain = options.plain, .highContrast = options.highContrast});
  filming.playTo(options.tick);

  if (options.frames > 0) {
    for (const formats::OutputFile& file : files) {
      save(paintView(filming.stage(), filming.moment(), overlay), file);
      filming.play(kTicksPerFrame);
    }
  } else if (options.whole || (options.plain && !options.size)) {
    const view::Projection whole =
        wholeLevel(filming.level(), filming.world(), options.size, options.out);
    save(paintWhole(filming.stage(), filming.moment(), overlay, whole), files.front());
  } else {
    filming.settleCamera();
    save(paintView(filming.stage(), filming.moment(), overlay), files.front());
  }
  return kDone;
}

} // namespace

void saveLevelPicture(const Level& level, const Tuning& tuning, const Script& route,
                      view::Overlay overlay, const formats::OutputFile& file,
                      const DrawOnTop& drawOnTop) {
  World world = startWorld(level, tuning);
  Events events;
  std::vector<Vec> path{world.cat.centre()};
  const game::Tape tape(route);
  for (Tick tick = 0; tape.covers(tick); ++tick) {
    step(world, level, tuning, tape.at(tick), events);
    path.push_back(world.cat.centre());
  }
  overlay.route = path;

  const view::Moment moment{world, world, tuning};
  view::Stage stage = stageFor(level);
  stage.advance(moment, kDefaultSize, 0);
  const view::Projection whole = wholeLevel(level, world, {}, file.path().string());
  save(paintWhole(stage, moment, overlay, whole, drawOnTop), file);
}

void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const formats::OutputFile& file) {
  saveLevelPicture(level, tuning, result.route,
                   {.reached = result.reached.empty() ? nullptr : &result.reached}, file);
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
