#include "ui/editor/level_view.hpp"
#include "solver/repair/changes.hpp"

namespace pcat::ui {
namespace {

/// A level of the usual size is made in less, and so shows in the very frame that changed it.
constexpr std::chrono::milliseconds kLongestWait{3};

} // namespace

LevelView::LevelView(const editor::Document& document, const std::vector<Override>& changes)
    : document_(document), changes_(changes), asked_(document.draft()),
      built_(build(document.textToPlay(asked_), asked_.origin, changes)) {}

LevelView::Built LevelView::build(formats::LevelText text, CellPos origin,
                                  const std::vector<Override>& changes) {
  const editor::Preview preview = editor::previewOf(std::move(text));
  const Level& level = *preview.level;
  const Tuning tuning = solver::sheetOf(level, changes).tuning();
  Built built{preview, view::Stage{level}, tuning, startWorld(level, tuning), origin, level.hash()};
  built.stage.setSeeThrough(true);
  built.stage.advance({built.world, built.world, tuning}, {1280, 720}, 0);
  return built;
}

bool LevelView::update() {
  const editor::Draft& draft = document_.draft();
  if (!building_.valid() && draft != asked_) {
    asked_ = draft;
    building_ =
        std::async(std::launch::async, build, document_.textToPlay(draft), draft.origin, changes_);
    building_.wait_for(kLongestWait);
  }
  behind_ = draft != asked_;
  if (!building_.valid() ||
      building_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
    return false;
  built_ = building_.get();
  return true;
}

void LevelView::dress(view::Options options, CellPos speaker, std::string words) {
  options.reducedMotion = true; // Weather would hang still in front of the work.
  built_.stage.setOptions(options);
  const std::vector<CellPos>& signs = level().signs();
  std::vector<std::string> texts;
  if (level().tile(speaker) == Tile::sign) {
    texts.resize(std::ranges::find(signs, speaker) - signs.begin());
    texts.push_back(std::move(words));
  }
  built_.stage.setSigns(std::move(texts));
}

void LevelView::draw(const DrawTarget& target, const Viewport& viewport,
                     const view::Overlay& overlay) const {
  built_.stage.drawWhole(target.canvas, target.font, {built_.world, built_.world, built_.tuning},
                         overlay, viewport.projection(built_.origin), {});
}

} // namespace pcat::ui
