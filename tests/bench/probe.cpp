// Watches the X server in $DISPLAY, to time a game from outside. The server reports each frame as
// it arrives. Times are in seconds on the monotonic clock, which Python's time.monotonic() shares.
//
//   bench_probe frames SECONDS           prints when each frame arrived
//   bench_probe change X Y W H           prints "ready", then when that patch of the screen changed
//   bench_probe settle X Y W H SECONDS   prints "ready", then when it last changed in that time
//   bench_probe key X Y W H KEY      presses the key, and prints how long the patch took to change
//
// Games are never quite still. So the patch is watched for a moment first, and a change is a frame
// that alters over twice as many pixels as any frame did then.

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <fmt/core.h>
#include <poll.h>

#include <chrono>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr double kCalmSeconds = 0.2;
constexpr double kPatience = 30;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// A box on the screen, in pixels.
struct Patch {
  int x, y, width, height;
};

class Watcher {
public:
  explicit Watcher(Display* display) : display_(display) {
    int firstError = 0;
    XDamageQueryExtension(display, &firstEvent_, &firstError);
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    awaitFrame(now() + 0.01); // The first report is of the screen as it stands.
  }

  /// When the next frame arrived, unless the deadline came first.
  std::optional<double> awaitFrame(double deadline) {
    while (now() < deadline) {
      if (XPending(display_) == 0) {
        pollfd socket{ConnectionNumber(display_), POLLIN, 0};
        poll(&socket, 1, static_cast<int>(std::max(deadline - now(), 0.0) * 1000));
      } else if (nextEventIsFrame()) {
        return now();
      }
    }
    return std::nullopt;
  }

  /// How many pixels of the patch differ from the last look.
  int look(Patch patch) {
    XImage* image = XGetImage(display_, DefaultRootWindow(display_), patch.x, patch.y, patch.width,
                              patch.height, AllPlanes, ZPixmap);
    seen_.resize(static_cast<std::size_t>(patch.width) * patch.height);
    int changed = 0;
    for (int y = 0; y < patch.height; ++y) {
      for (int x = 0; x < patch.width; ++x) {
        const auto green = static_cast<int>(XGetPixel(image, x, y) >> 8 & 0xFF);
        changed += std::abs(green - std::exchange(seen_[y * patch.width + x], green)) > 8 ? 1 : 0;
      }
    }
    XDestroyImage(image);
    return changed;
  }

  void press(const char* key, bool down) {
    XTestFakeKeyEvent(display_, XKeysymToKeycode(display_, XStringToKeysym(key)), down ? 1 : 0, 0);
    XSync(display_, False);
  }

private:
  /// A frame can come in strips, so only the one across the middle of the screen counts.
  bool nextEventIsFrame() {
    XEvent event;
    XNextEvent(display_, &event);
    const auto& damage = reinterpret_cast<const XDamageNotifyEvent&>(event);
    const int middle = damage.geometry.height / 2;
    return event.type == firstEvent_ + XDamageNotify &&
           damage.area.width > damage.geometry.width / 2 && damage.area.y <= middle &&
           middle < damage.area.y + damage.area.height;
  }

  Display* display_;
  int firstEvent_ = 0;
  std::vector<int> seen_;
};

/// The most pixels that a frame alters by itself. The time watched varies, so that what follows
/// falls anywhere in a frame.
int restlessness(Watcher& watcher, Patch patch) {
  std::random_device dice;
  const double end = now() + kCalmSeconds + std::uniform_real_distribution{0.0, 0.05}(dice);
  int most = 0;
  watcher.look(patch);
  while (watcher.awaitFrame(end))
    most = std::max(most, watcher.look(patch));
  return most;
}

std::optional<double> awaitChange(Watcher& watcher, Patch patch, int usual) {
  const double deadline = now() + kPatience;
  while (const std::optional<double> frame = watcher.awaitFrame(deadline))
    if (watcher.look(patch) > 2 * usual)
      return frame;
  return std::nullopt;
}

int listFrames(Watcher& watcher, double seconds) {
  const double end = now() + seconds;
  while (const std::optional<double> frame = watcher.awaitFrame(end))
    fmt::print("{:.5f}\n", *frame);
  return 0;
}

int timeChange(Watcher& watcher, Patch patch) {
  const int usual = restlessness(watcher, patch);
  fmt::print("ready\n");
  std::fflush(stdout);
  const std::optional<double> changed = awaitChange(watcher, patch, usual);
  fmt::print("{:.5f}\n", changed.value_or(0));
  return changed ? 0 : 1;
}

int timeLastChange(Watcher& watcher, Patch patch, double seconds) {
  watcher.look(patch);
  fmt::print("ready\n");
  std::fflush(stdout);
  double last = now();
  for (const double end = last + seconds;
       const std::optional<double> frame = watcher.awaitFrame(end);)
    if (watcher.look(patch) > 0)
      last = *frame;
  fmt::print("{:.5f}\n", last);
  return 0;
}

int timeKey(Watcher& watcher, Patch patch, const char* key) {
  const int usual = restlessness(watcher, patch);
  const double pressed = now();
  watcher.press(key, true);
  const std::optional<double> changed = awaitChange(watcher, patch, usual);
  watcher.press(key, false);
  fmt::print("{:.5f}\n", changed.value_or(pressed) - pressed);
  return changed ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr || (argc != 3 && argc != 6 && argc != 7))
    return 2;
  Watcher watcher{display};
  const std::string_view verb = argv[1];
  if (verb == "frames")
    return listFrames(watcher, std::atof(argv[2]));
  const Patch patch{std::atoi(argv[2]), std::atoi(argv[3]), std::atoi(argv[4]), std::atoi(argv[5])};
  if (verb == "settle")
    return timeLastChange(watcher, patch, std::atof(argv[6]));
  return verb == "change" ? timeChange(watcher, patch) : timeKey(watcher, patch, argv[6]);
}
