#include "ui/play/reloader.hpp"

#include "game/open/open_run.hpp"

namespace pcat::ui {
namespace {

constexpr std::chrono::milliseconds kLookInterval{150};

} // namespace

Reloader::Reloader(const game::Course& course) {
  if (course.kind == game::Course::Kind::file && !course.replay)
    watch_.emplace(course.name, formats::LoadOptions{course.terrain});
}

game::SharedLevel Reloader::update(game::Duration elapsed) {
  sinceLook_ += elapsed;
  if (!watch_ || sinceLook_ < kLookInterval)
    return nullptr;
  sinceLook_ = {};
  const std::string errorBefore = error();
  game::SharedLevel level = watch_->poll();
  if (!error().empty() && error() != errorBefore)
    game::warn(error());
  return level;
}

} // namespace pcat::ui
