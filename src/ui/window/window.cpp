#include "ui/window/window.hpp"

#include "assets/assets.hpp"
#include "ui/window/sfml_compat.hpp"

#include <SFML/Graphics/Image.hpp>

#include <array>
#include <thread>
#include <utility>

namespace pcat::ui {
namespace {

/// Ready-made, since drawing it off screen would have the driver build shaders for that alone.
constexpr Asset kIcon = std::to_array<Asset>({
#include "icon.inc"
})[0];

sf::String fromUtf8(const std::string& text) {
  return sf::String::fromUtf8(text.begin(), text.end());
}

} // namespace

Window::Window(sf::Vector2u size, bool fullscreen, bool vsync)
    : windowedSize_(size), fullscreen_(fullscreen), vsync_(vsync) {
  open();
}

bool Window::setMode(bool fullscreen, bool vsync) {
  if (std::exchange(vsync_, vsync) != vsync)
    setVsync();
  if (std::exchange(fullscreen_, fullscreen) == fullscreen)
    return false;
  if (fullscreen)
    windowedSize_ = window_.getSize();
  open();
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
  std::this_thread::sleep_until(pacer_.next(std::chrono::steady_clock::now()));
}

view::Size Window::size() const {
  return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
}

void Window::open() {
  if (fullscreen_)
    compat::openFullscreen(window_, fromUtf8(title_));
  else
    compat::openWindowed(window_, windowedSize_, fromUtf8(title_));
  keepOnScreen();
  window_.setKeyRepeatEnabled(false);
  cursor_ = true;
  setVsync();
}

/// On X11, SFML 2.5 and 3.0 each centre a window wrongly, so it can hang off the screen.
void Window::keepOnScreen() {
  const sf::Vector2i spare = sf::Vector2i(compat::desktopSize()) - sf::Vector2i(window_.getSize());
  const sf::Vector2i room{std::max(spare.x, 0), std::max(spare.y, 0)};
  if (window_.getPosition().x > room.x || window_.getPosition().y > room.y)
    window_.setPosition(room / 2);
}

void Window::setVsync() {
  window_.setVerticalSyncEnabled(vsync_);
  pacer_ = game::Pacer{vsync_};
}

} // namespace pcat::ui
