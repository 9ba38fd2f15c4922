#include "ui/screen/screen_stack.hpp"

#include "pcat/assert.hpp"
#include "view/emblems.hpp"

#include <utility>

namespace pcat::ui {
namespace {

constexpr double kWipeSeconds = 0.26;

/// Updates the two screens that show.
bool updateShown(ScreenStack& stack, Frame frame) {
  frame.onTop = !stack.menuOpen() && !stack.leaving();
  bool changed = stack.scene().update(frame);
  if (stack.menuOpen()) {
    frame.onTop = true;
    changed |= stack.top().update(frame);
  }
  return changed;
}

} // namespace

void ScreenStack::open(std::shared_ptr<Screen> screen) {
  changes_.emplace_back([this, screen = std::move(screen)] { screens_.push_back(screen); });
}

void ScreenStack::close() {
  changes_.emplace_back([this] {
    PCAT_ASSERT(menuOpen());
    screens_.pop_back();
  });
}

void ScreenStack::closeAll() {
  changes_.emplace_back([this] {
    if (!screens_.empty())
      scene().leave();
    screens_.clear();
  });
}

void ScreenStack::wipe(std::function<void()> change) { afterWipe_ = std::move(change); }

bool ScreenStack::applyChanges() {
  if (changes_.empty())
    return false;
  for (const auto& change : std::exchange(changes_, {}))
    change();
  PCAT_ASSERT(!screens_.empty());
  top().activate();
  return true;
}

bool ScreenStack::update(Frame frame) {
  const bool wiping = leaving() || openness_ < 1;
  const double share = game::toSeconds(frame.elapsed) / kWipeSeconds;
  openness_ = std::clamp(openness_ + (leaving() ? -share : share), 0.0, 1.0);

  bool changed = wiping;
  if (leaving() && openness_ == 0)
    std::exchange(afterWipe_, nullptr)();
  else
    changed |= updateShown(*this, frame);

  if (!applyChanges())
    return changed;
  // A screen that has just opened must be laid out before it is drawn.
  frame.elapsed = {};
  updateShown(*this, frame);
  return true;
}

void ScreenStack::draw(const DrawTarget& target, bool reducedMotion) const {
  scene().draw(target);
  if (menuOpen())
    top().draw(target);

  view::Canvas& canvas = target.canvas;
  const view::Rect all = canvas.size().rect();
  if (openness_ < 1 && reducedMotion)
    canvas.rect(all, view::faded(view::kInk, 1 - openness_));
  else if (openness_ < 1)
    view::drawIris(canvas, all.centre(), openness_);
}

} // namespace pcat::ui
