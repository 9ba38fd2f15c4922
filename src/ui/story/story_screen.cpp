#include "ui/story/story_screens.hpp"

namespace pcat::ui {
namespace {

using view::Chapter;

/// How long a still stands in for a scene, under reduced motion.
constexpr double kStillSeconds = 3.5;

class StoryScreen : public Screen {
public:
  StoryScreen(const formats::Settings& settings, Chapter chapter, std::function<void()> then)
      : settings_(settings), chapter_(chapter), then_(std::move(then)) {}

  std::string title() const override { return text::tr("The story"); }

  audio::Tune tune() const override {
    return chapter_ == Chapter::waking
               ? audio::Tune::title
               : audio::tuneOf(kThemes.at(static_cast<std::size_t>(chapter_)));
  }

  bool press(game::Control) override {
    then_();
    return true;
  }

  void point(const Pointer& pointer) override {
    if (pointer.kind == Pointer::Kind::pressed || pointer.kind == Pointer::Kind::back)
      then_();
  }

  bool update(const Frame& frame) override {
    seconds_ += frame.focused ? game::toSeconds(frame.elapsed) : 0;
    if (frame.onTop && seconds_ >= (settings_.reducedMotion ? kStillSeconds : secondsOf(chapter_)))
      then_();
    return frame.focused && !settings_.reducedMotion;
  }

  void draw(const DrawTarget& target) const override {
    drawChapter(target.canvas, chapter_, settings_.reducedMotion ? stillOf(chapter_) : seconds_,
                settings_.coat);
    const Painter painter{target};
    painter.label(text::tr("Any key skips this"),
                  {painter.screen.right() - 24, painter.screen.bottom() - 22}, 500,
                  {.size = 17, .colour = view::faded(kCream, 0.55), .align = Align::right});
  }

private:
  const formats::Settings& settings_;
  Chapter chapter_;
  std::function<void()> then_;
  double seconds_ = 0;
};

} // namespace

std::shared_ptr<Screen> makeStoryScreen(const formats::Settings& settings, Chapter chapter,
                                        std::function<void()> then) {
  return std::make_shared<StoryScreen>(settings, chapter, std::move(then));
}

} // namespace pcat::ui
