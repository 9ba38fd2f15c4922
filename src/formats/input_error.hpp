#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace pcat::formats {

/// A bad file or value. `what()` reads "file:line: cause", and the program exits with status 2.
class InputError : public std::runtime_error {
public:
  /// A line of 0 means the file as a whole.
  InputError(std::string_view file, int line, std::string_view cause)
      : std::runtime_error(std::string(file) + (line > 0 ? ":" + std::to_string(line) : "") + ": " +
                           std::string(cause)) {}
};

} // namespace pcat::formats
