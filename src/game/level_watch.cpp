#include "pcat/game/level_watch.hpp"

#include "pcat/formats/input_error.hpp"

#include <utility>

namespace pcat::game {

LevelWatch::LevelWatch(std::string file, formats::LoadOptions options)
    : file_(std::move(file)), options_(std::move(options)), seen_(stamp()) {}

SharedLevel LevelWatch::poll() {
  if (const Stamp now = stamp(); std::exchange(seen_, now) == now)
    return nullptr;
  try {
    error_.clear();
    return std::make_shared<Level>(formats::buildLevel(formats::loadLevelText(file_, options_)));
  } catch (const formats::InputError& error) {
    error_ = error.what();
    return nullptr;
  }
}

LevelWatch::Stamp LevelWatch::stamp() const {
  std::error_code missing; // The load that follows reports it.
  if (!std::filesystem::is_regular_file(file_, missing))
    return {}; // A pipe cannot be read twice.
  return {std::filesystem::last_write_time(file_, missing),
          std::filesystem::file_size(file_, missing)};
}

} // namespace pcat::game
