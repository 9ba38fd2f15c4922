#include "ui/screen_stack.hpp"

#include "view/emblems.hpp"

#include <utility>

namespace pcat::ui {
namespace {

constexpr double kWipeSeconds = 0.26;

} // namespace

void ScreenStack::open(std::shared_ptr<Screen> screen) {
  changes_.emplace_back([this, screen = std::move(screen)] { screens_.push_back(screen); });
}

void ScreenStack::close() {
  changes_.emplace_back([this] { screens_.pop_back(); });
}

void ScreenStack::closeAll() {
  changes_.emplace_back([this] { screens_.clear(); });
}

void ScreenStack::wipe(std::function<void()> change) { afterWipe_ = std::move(change); }

void ScreenStack::settle() {
  if (changes_.empty())
    return;
  for (const auto& change : std::exchange(changes_, {}))
    change();
  top().surface();
}

bool ScreenStack::update(game::Duration elapsed) {
  bool changed = leaving() || openness_ < 1;
  const double share = game::toSeconds(elapsed) / kWipeSeconds;
  openness_ = std::clamp(openness_ + (leaving() ? -share : share), 0.0, 1.0);
  if (leaving() && openness_ == 0) {
    std::exchange(afterWipe_, nullptr)();
    settle();
    return true;
  }

  changed |= screens_.front()->update(elapsed, !menuOpen() && !leaving());
  if (menuOpen())
    changed |= top().update(elapsed, true);
  changed |= !changes_.empty();
  settle();
  return changed;
}

void ScreenStack::draw(view::Canvas& canvas, const view::Font& font, bool reducedMotion) {
  screens_.front()->draw(canvas, font, !menuOpen());
  if (menuOpen())
    top().draw(canvas, font, true);

  const view::Rect all = canvas.size().rect();
  if (openness_ < 1 && reducedMotion)
    canvas.rect(all, view::faded(view::kInk, 1 - openness_));
  else if (openness_ < 1)
    view::drawIris(canvas, all.centre(), openness_);
}

} // namespace pcat::ui
