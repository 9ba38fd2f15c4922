#pragma once

// All that differs between SFML 2 and SFML 3 in windows, textures and events.

#include <SFML/Config.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window.hpp>

#define PCAT_SCANCODES (SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6)

namespace pcat::ui::compat {

#if SFML_VERSION_MAJOR >= 3

constexpr sf::Mouse::Wheel kHorizontalWheel = sf::Mouse::Wheel::Horizontal;

inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getNativeHandle(); }

inline sf::Vector2u desktopSize() { return sf::VideoMode::getDesktopMode().size; }

inline void openWindowed(sf::Window& window, sf::Vector2u size, const sf::String& title,
                         std::uint32_t style) {
  window.create(sf::VideoMode(size), title, style, sf::State::Windowed);
}

inline void openFullscreen(sf::Window& window, const sf::String& title) {
  window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::None, sf::State::Fullscreen);
}

inline void setIcon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size, pixels);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }

/// Hands every waiting event to the member of `to` that is named after it.
template <typename Listener>
void pollEvents(sf::Window& window, Listener& to) {
  using Event = sf::Event;
  while (const std::optional event = window.pollEvent()) {
    if (event->is<Event::Closed>())
      to.closed();
    else if (event->is<Event::Resized>())
      to.resized();
    else if (event->is<Event::FocusLost>() || event->is<Event::FocusGained>())
      to.focus(event->is<Event::FocusGained>());
    else if (const auto* keyDown = event->getIf<Event::KeyPressed>())
      to.key({keyDown->code, static_cast<int>(keyDown->scancode), true});
    else if (const auto* keyUp = event->getIf<Event::KeyReleased>())
      to.key({keyUp->code, static_cast<int>(keyUp->scancode), false});
    else if (const auto* text = event->getIf<Event::TextEntered>())
      to.typed(text->unicode);
    else if (const auto* move = event->getIf<Event::MouseMoved>())
      to.mouseMoved(move->position);
    else if (const auto* mouseDown = event->getIf<Event::MouseButtonPressed>())
      to.mouseButton(mouseDown->button, mouseDown->position, true);
    else if (const auto* mouseUp = event->getIf<Event::MouseButtonReleased>())
      to.mouseButton(mouseUp->button, mouseUp->position, false);
    else if (const auto* wheel = event->getIf<Event::MouseWheelScrolled>())
      to.wheel(wheel->wheel, wheel->delta, wheel->position);
  }
}

#else

constexpr sf::Mouse::Wheel kHorizontalWheel = sf::Mouse::HorizontalWheel;

inline sf::WindowHandle handleOf(const sf::Window& window) { return window.getSystemHandle(); }

#if PCAT_SCANCODES
inline int scancodeOf(const sf::Event::KeyEvent& key) { return key.scancode; }
#else
inline int scancodeOf(const sf::Event::KeyEvent& /*key*/) { return -1; }
#endif

inline sf::Vector2u desktopSize() {
  const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
  return {mode.width, mode.height};
}

inline void openWindowed(sf::Window& window, sf::Vector2u size, const sf::String& title,
                         std::uint32_t style) {
  window.create(sf::VideoMode(size.x, size.y), title, style);
}

inline void openFullscreen(sf::Window& window, const sf::String& title) {
  window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
}

inline void setIcon(sf::Window& window, sf::Vector2u size, const std::uint8_t* pixels) {
  window.setIcon(size.x, size.y, pixels);
}

inline bool resize(sf::Texture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

/// Hands every waiting event to the member of `to` that is named after it.
template <typename Listener>
void pollEvents(sf::Window& window, Listener& to) {
  using Event = sf::Event;
  for (Event event{}; window.pollEvent(event);) {
    const Event::EventType type = event.type;
    if (type == Event::Closed)
      to.closed();
    else if (type == Event::Resized)
      to.resized();
    else if (type == Event::LostFocus || type == Event::GainedFocus)
      to.focus(type == Event::GainedFocus);
    else if (type == Event::KeyPressed || type == Event::KeyReleased)
      to.key({event.key.code, scancodeOf(event.key), type == Event::KeyPressed});
    else if (type == Event::TextEntered)
      to.typed(event.text.unicode);
    else if (type == Event::MouseMoved)
      to.mouseMoved({event.mouseMove.x, event.mouseMove.y});
    else if (type == Event::MouseButtonPressed || type == Event::MouseButtonReleased)
      to.mouseButton(event.mouseButton.button, {event.mouseButton.x, event.mouseButton.y},
                     type == Event::MouseButtonPressed);
    else if (type == Event::MouseWheelScrolled)
      to.wheel(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta,
               {event.mouseWheelScroll.x, event.mouseWheelScroll.y});
  }
}

#endif

} // namespace pcat::ui::compat
