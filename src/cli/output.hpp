#pragma once

#include <string_view>

namespace pcat::cli {

/// Has the standard streams carry UTF-8 with plain line feeds, as only Windows must be told to.
void prepareStreams();

/// Writes to standard output at once. Throws `std::system_error` if it cannot, so that a full disk
/// is never taken for a result.
void print(std::string_view text);

/// Whether a person is watching standard error, rather than a file or a pipe.
bool errorsGoToTerminal();

} // namespace pcat::cli
