#include "ui/window/window.hpp"

#include "assets/assets.hpp"
#include "ui/window/gpu_surface.hpp"
#include "ui/window/keyboard.hpp"
#include "ui/window/sfml_compat.hpp"

#include <SFML/Graphics/Image.hpp>

#include <array>
#include <thread>
#include <utility>

namespace pcat::ui {
namespace {

constexpr Asset kIcon = std::to_array<Asset>({
#include "icon.inc"
})[0];

/// Nothing tells of a move to another monitor or of a new rate, so the window looks this often.
constexpr std::chrono::seconds kLookEvery{1};

sf::String fromUtf8(const std::string& text) {
  return sf::String::fromUtf8(text.begin(), text.end());
}

} // namespace

Window::Window(sf::Vector2u size, bool fullscreen, bool vsync) : vsync_(vsync) {
  desktop::openWindowed(window_, size, fromUtf8(title_));
  if (fullscreen)
    setFullscreen(true);
  setUp();
}

bool Window::setMode(bool fullscreen, bool vsync) {
  if (std::exchange(vsync_, vsync) != vsync)
    setUp();
  if (fullscreen == fullscreen_)
    return false;
  setFullscreen(fullscreen);
  setUp();
  showIcon();
  return true;
}

void Window::setTitle(const std::string& title) {
  if (title == title_)
    return;
  title_ = title;
  window_.setTitle(fromUtf8(title));
}

void Window::showCursor(bool shown) {
  if (std::exchange(cursor_, shown) != shown)
    window_.setMouseCursorVisible(shown);
}

void Window::showIcon() {
  if (sf::Image icon; icon.loadFromMemory(kIcon.bytes.data(), kIcon.bytes.size()))
    compat::setIcon(window_, icon.getSize(), icon.getPixelsPtr());
}

void Window::waitForFrame() {
  const auto now = std::chrono::steady_clock::now();
  if (now >= nextLook_) {
    nextLook_ = now + kLookEvery;
    pacer_.follow(vsync_ ? desktop::monitorOf(window_).rate : 0);
  }
  std::this_thread::sleep_until(pacer_.next(now));
}

Surface& Window::surface() {
  if (surface_ && surface_->target().size() != size())
    surface_.reset();
  if (!surface_ && GpuSurface::isEmulated())
    surface_ = desktop::memorySurfaceFor(window_);
  if (!surface_)
    surface_ = std::make_unique<GpuSurface>(window_);
  return *surface_;
}

view::Size Window::size() const {
  return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
}

void Window::setFullscreen(bool fullscreen) {
  fullscreen_ = fullscreen;
  surface_.reset();
  if (fullscreen) {
    windowed_ = {window_.getPosition(), window_.getSize()};
    desktop::enterFullscreen(window_, fromUtf8(title_));
  } else {
    desktop::leaveFullscreen(window_, windowed_, fromUtf8(title_));
  }
}

/// All that a window forgets when it is opened afresh.
void Window::setUp() {
  places::watch(compat::handleOf(window_));
  window_.setKeyRepeatEnabled(false);
  window_.setMouseCursorVisible(cursor_);
  window_.setVerticalSyncEnabled(vsync_);
  nextLook_ = {};
}

} // namespace pcat::ui
