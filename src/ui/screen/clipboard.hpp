#pragma once

#include <functional>
#include <memory>
#include <string>

namespace pcat::ui {

/// Text that is copied and pasted, in UTF-8. Until there is a window, it stays in the program.
struct Clipboard {
  std::shared_ptr<std::string> kept = std::make_shared<std::string>();
  std::function<std::string()> read = [text = kept] { return *text; };
  std::function<void(const std::string&)> write = [text = kept](const std::string& copied) {
    *text = copied;
  };
};

} // namespace pcat::ui
