#pragma once

#include <functional>
#include <string>

namespace pcat::audio {

/// Calls `action`, and returns what was written to standard error meanwhile instead of showing it.
/// Sound drivers print pages there when they find no device. The game's own messages, which other
/// threads may print at the same time, are passed on afterwards.
std::string captureStderr(const std::function<void()>& action);

} // namespace pcat::audio
