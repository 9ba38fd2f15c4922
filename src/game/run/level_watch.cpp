#include "game/run/level_watch.hpp"

#include "formats/input_error.hpp"
#include "formats/tiled/map.hpp"

#include <utility>

namespace pcat::game {

LevelWatch::LevelWatch(std::string file, formats::LoadOptions options)
    : file_(std::move(file)), options_(std::move(options)), seen_{{file_, stampOf(file_)}} {
  if (!formats::tiled::syntaxOf(file_) || seen_[file_] == Stamp{})
    return;
  try {
    load(); // Only the map can tell which other files to watch.
  } catch (const formats::InputError& error) {
    error_ = error.what();
  }
}

SharedLevel LevelWatch::poll() {
  if (!saved())
    return nullptr;
  try {
    error_.clear();
    return std::make_shared<Level>(formats::buildLevel(load()));
  } catch (const formats::InputError& error) {
    error_ = error.what();
    return nullptr;
  }
}

LevelWatch::Stamp LevelWatch::stampOf(const std::string& file) {
  std::error_code missing; // The load that follows reports it.
  if (!std::filesystem::is_regular_file(file, missing))
    return {}; // A pipe cannot be read twice.
  return {std::filesystem::last_write_time(file, missing),
          std::filesystem::file_size(file, missing)};
}

bool LevelWatch::saved() {
  bool any = false;
  for (auto& [file, stamp] : seen_) {
    const Stamp now = stampOf(file);
    any |= std::exchange(stamp, now) != now;
  }
  return any;
}

formats::LevelText LevelWatch::load() {
  formats::LevelText text = formats::loadLevelText(file_, options_);
  for (const std::string& linked : text.linkedFiles)
    seen_.try_emplace(linked, stampOf(linked));
  return text;
}

} // namespace pcat::game
