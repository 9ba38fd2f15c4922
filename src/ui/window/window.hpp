#pragma once

#include "game/pacer.hpp"
#include "ui/window/desktop.hpp"
#include "ui/window/sfml_messages.hpp"
#include "view/pixels/point.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

#include <string>

namespace pcat::ui {

/// The game's one window, and the pace of its frames.
class Window {
public:
  /// `size` is the one that it has when it is not fullscreen.
  Window(sf::Vector2u size, bool fullscreen, bool vsync);

  /// Returns whether it went to or from fullscreen, which may lose the releases of held keys.
  bool setMode(bool fullscreen, bool vsync);

  void setTitle(const std::string& title);
  void showCursor(bool shown);

  /// The icon can wait until the first picture is up.
  void showIcon();

  /// Sleeps until the next frame is due.
  void waitForFrame();

  /// Where the next frame is painted and shown.
  Surface& surface();

  sf::Window& events() { return window_; }
  view::Size size() const;

private:
  void setFullscreen(bool fullscreen);
  void setUp();

  SfmlMessages messages_;
  sf::RenderWindow window_;
  std::unique_ptr<Surface> surface_;
  desktop::Area windowed_; ///< Where it was before it went fullscreen.
  bool fullscreen_ = false;
  bool vsync_;
  bool cursor_ = true;
  std::string title_ = "pcat";
  game::Pacer pacer_;
  game::Pacer::Time nextLook_{}; ///< At the monitor's rate.
};

} // namespace pcat::ui
