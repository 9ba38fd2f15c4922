#pragma once

#include "game/input/latch.hpp"
#include "ui/screen/controls.hpp"
#include "ui/screen/screen.hpp"
#include "ui/screen/speaker.hpp"
#include "view/story/story.hpp"

// Each of these calls `then` when it is over. What it is given must outlive it.
namespace pcat::ui {

/// A scene of a few seconds, which any key skips.
std::shared_ptr<Screen> makeStoryScreen(const formats::Settings& settings, view::Chapter chapter,
                                        std::function<void()> then);

struct BedtimeContext {
  const Controls& controls;
  game::Latch& latch;
  Speaker& speaker;
  const formats::Settings& settings;
};

/// The ending that is played: the cat walks to its cushion.
std::shared_ptr<Screen> makeBedtime(const BedtimeContext& context, std::function<void()> then);

} // namespace pcat::ui
