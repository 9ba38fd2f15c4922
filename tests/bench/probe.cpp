// Watches the X server in $DISPLAY, to time a game from outside. Times are in ms.
//
//   bench_probe X Y W H picture   prints the monotonic clock when that patch stops being black
//   bench_probe X Y W H KEY       taps the key 15 times, and prints for each how long the patch
//                                 took to change; it must be still in between

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <fmt/core.h>

#include <chrono>
#include <string>
#include <thread>
#include <vector>

namespace {

using namespace std::chrono_literals;

double now() {
  return std::chrono::duration<double, std::milli>(
             std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

/// A box on the screen, in pixels.
struct Patch {
  int x, y, width, height;
};

std::vector<unsigned long> look(Display* display, Patch patch) {
  XImage* image = XGetImage(display, DefaultRootWindow(display), patch.x, patch.y, patch.width,
                            patch.height, AllPlanes, ZPixmap);
  std::vector<unsigned long> pixels;
  for (int y = 0; y < patch.height; y += 2)
    for (int x = 0; x < patch.width; x += 2)
      pixels.push_back(XGetPixel(image, x, y) & 0xFFFFFF);
  XDestroyImage(image);
  return pixels;
}

/// When the patch first differs from `before`, or -1 after ten seconds.
double awaitChange(Display* display, Patch patch, const std::vector<unsigned long>& before) {
  for (const double start = now(); now() - start < 10'000; std::this_thread::sleep_for(500us))
    if (look(display, patch) != before)
      return now();
  return -1;
}

void tap(Display* display, const char* name, bool down) {
  XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name)), down, 0);
  XSync(display, False);
}

} // namespace

int main(int argc, char** argv) {
  Display* display = XOpenDisplay(nullptr);
  if (display == nullptr || argc < 6)
    return 2;
  const Patch patch{std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]), std::stoi(argv[4])};
  if (std::string_view{argv[5]} == "picture") {
    const std::vector<unsigned long> black(look(display, patch).size());
    fmt::print("ready\n");
    std::fflush(stdout);
    fmt::print("{:.1f}\n", awaitChange(display, patch, black));
    return 0;
  }
  for (int count = 0; count < 15; ++count) {
    std::this_thread::sleep_for(1500ms + count * 1100us); // So that taps fall all through a frame.
    const std::vector<unsigned long> before = look(display, patch);
    const double pressed = now();
    tap(display, argv[5], true);
    fmt::print("{:.1f}\n", awaitChange(display, patch, before) - pressed);
    std::this_thread::sleep_for(50ms);
    tap(display, argv[5], false);
  }
}
