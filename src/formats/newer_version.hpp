#pragma once

#include "formats/input_error.hpp"

#include <cstdint>

namespace pcat::formats {

/// A file in a format of a later pcat. It is not damaged, so it must be left as it is.
class NewerVersion : public InputError {
public:
  NewerVersion(std::string_view file, int line, std::int64_t found, int known)
      : InputError(file, line,
                   "written by a newer pcat, in format " + std::to_string(found) +
                       "; this one reads format " + std::to_string(known)) {}
};

} // namespace pcat::formats
