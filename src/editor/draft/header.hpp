#pragma once

#include "editor/draft/draft.hpp"
#include "sim/tuning/tuning_sheet.hpp"

// What a draft says besides its grid.

namespace pcat::editor {

/// Typed text as a file can hold it: on one line, with no blanks at its ends.
std::string tidied(std::string_view text);

/// The value of a key that stands once, such as "name", or empty.
std::string valueOf(const Draft& draft, std::string_view key);

/// An empty value takes the key out.
void setValue(Draft& draft, std::string_view key, std::string_view value);

/// With no value, the constant is left to config.hpp again.
void setConstant(Draft& draft, const Constant& constant, std::optional<double> value);

} // namespace pcat::editor
