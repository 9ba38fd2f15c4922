#pragma once

#include <string_view>

namespace pcat::cli {

/// Writes to standard output at once. Throws `std::system_error` if it cannot, so that a full disk
/// is never taken for a result.
void print(std::string_view text);

/// Whether a person is watching standard error, rather than a file or a pipe.
bool errorsGoToTerminal();

} // namespace pcat::cli
