// Frames in memory that is shared with the X server, through its extension MIT-SHM.
#include "ui/window/desktop.hpp"

#ifdef PCAT_X11

#include "ui/window/sfml_compat.hpp"
#include "ui/window/x11/connection.hpp"
#include "view/pixels/memory_target.hpp"

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <sys/shm.h>

#include <bit>

namespace pcat::ui::desktop {
namespace {

using x11::connection;

/// Whether the server keeps colours as a `view::Pixel` does.
bool holdsPixels(const XImage& image) {
  const int order = std::endian::native == std::endian::little ? LSBFirst : MSBFirst;
  return image.bits_per_pixel == 32 && image.byte_order == order && image.red_mask == 0xff0000 &&
         image.green_mask == 0xff00 && image.blue_mask == 0xff;
}

/// A server on another machine, or in another container, says no with an error.
bool offerToServer(XShmSegmentInfo& memory) {
  static bool refused = false;
  refused = false;
  const XErrorHandler usual = XSetErrorHandler([](Display*, XErrorEvent*) {
    refused = true;
    return 0;
  });
  XShmAttach(connection(), &memory);
  XSync(connection(), False);
  XSetErrorHandler(usual);
  return !refused;
}

class MemorySurface final : public Surface {
public:
  MemorySurface(::Window window, view::Size size)
      : window_(window), pen_(XCreateGC(connection(), window, 0, nullptr)) {
    XWindowAttributes look{};
    XGetWindowAttributes(connection(), window, &look);
    image_ = XShmCreateImage(connection(), look.visual, look.depth, ZPixmap, nullptr, &memory_,
                             view::strideFor(size.width), size.height);
    if (image_ == nullptr || !holdsPixels(*image_))
      return;
    const std::size_t bytes = sizeof(view::Pixel) * image_->width * image_->height;
    memory_.shmid = shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600);
    void* const pixels = shmat(memory_.shmid, nullptr, 0);
    if (reinterpret_cast<std::intptr_t>(pixels) != -1) {
      image_->data = memory_.shmaddr = static_cast<char*>(pixels);
      if (offerToServer(memory_))
        target_.emplace(static_cast<view::Pixel*>(pixels), size);
    }
    // It is freed once both sides have let go, even if the game is killed.
    shmctl(memory_.shmid, IPC_RMID, nullptr);
  }

  MemorySurface(const MemorySurface&) = delete;
  MemorySurface& operator=(const MemorySurface&) = delete;

  ~MemorySurface() override {
    if (target_)
      XShmDetach(connection(), &memory_);
    if (memory_.shmaddr != nullptr)
      shmdt(memory_.shmaddr);
    if (image_ != nullptr)
      XDestroyImage(image_);
    XFreeGC(connection(), pen_);
  }

  bool works() const { return target_.has_value(); }

  view::Target& target() override { return target_.value(); }

  void show() override {
    const view::Size size = target().size();
    XShmPutImage(connection(), window_, pen_, image_, 0, 0, 0, 0, size.width, size.height, False);
    XSync(connection(), False); // The next frame must wait until the server has read this one.
  }

private:
  ::Window window_;
  GC pen_;
  XImage* image_ = nullptr;
  XShmSegmentInfo memory_{};
  std::optional<view::MemoryTarget> target_;
};

} // namespace

std::unique_ptr<Surface> memorySurfaceFor(const sf::Window& window) {
  if (XShmQueryExtension(connection()) == False)
    return nullptr;
  const sf::Vector2i size{window.getSize()};
  auto surface =
      std::make_unique<MemorySurface>(compat::handleOf(window), view::Size{size.x, size.y});
  return surface->works() ? std::move(surface) : nullptr;
}

} // namespace pcat::ui::desktop

#endif
