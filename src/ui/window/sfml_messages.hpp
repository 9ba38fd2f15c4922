#pragma once

#include <SFML/System/Err.hpp>

#include <cstdio>
#include <sstream>

namespace pcat::ui {

/// While it lives, SFML's messages are passed on, but for its complaint that there is no vsync.
/// The game paces its own frames then, so a player has nothing to do about it.
class SfmlMessages : public std::stringbuf {
public:
  SfmlMessages() : original_(sf::err().rdbuf(this)) {}
  SfmlMessages(const SfmlMessages&) = delete;
  SfmlMessages& operator=(const SfmlMessages&) = delete;
  ~SfmlMessages() override { sf::err().rdbuf(original_); }

private:
  int sync() override {
    if (!str().starts_with("Setting vertical sync"))
      std::fputs(str().c_str(), stderr);
    str({});
    return 0;
  }

  std::streambuf* original_;
};

} // namespace pcat::ui
