#include "ui/play/sling.hpp"

namespace pcat::ui {
namespace {

/// The pull, in a `Painter`'s units, that launches at full power.
constexpr double kFullPull = 200;

} // namespace

void Sling::follow(const Pointer& pointer, game::Aim& aim) {
  if (!pull_)
    return;
  const bool cancelled = pointer.kind == Pointer::Kind::back;
  pull_->to = cancelled ? pull_->from : pointer.at;
  const Point share = (pull_->to - pull_->from) / kFullPull;
  aim.drag({static_cast<float>(share.x), static_cast<float>(share.y)});
  if (cancelled || pointer.kind == Pointer::Kind::released) {
    aim.letGo();
    drop();
  }
}

void Sling::draw(const Painter& painter) const {
  if (!pull_)
    return;
  for (const auto& [colour, rim] : {std::pair{kInk, 2.5}, std::pair{kCream, 0.0}}) {
    painter.canvas.line(pull_->from, pull_->to, 3 + 2 * rim, colour);
    painter.canvas.circle(pull_->from, 6 + rim, colour);
    painter.canvas.circle(pull_->to, 14 + rim, colour);
  }
  painter.canvas.circle(pull_->to, 11, kCoral);
}

} // namespace pcat::ui
