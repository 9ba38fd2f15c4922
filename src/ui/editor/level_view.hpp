#pragma once

#include "editor/files/document.hpp"
#include "editor/testing/preview.hpp"
#include "ui/editor/viewport.hpp"
#include "view/stage.hpp"

#include <future>

namespace pcat::ui {

/// A draft in the game's own art. Making a huge level takes longer than a frame, so that is done
/// on another thread, and the picture may be a moment behind.
class LevelView {
public:
  /// `changes` go on top of the level's own constants. Both must outlive it.
  LevelView(const editor::Document& document, const std::vector<Override>& changes);

  /// Returns whether the picture changed.
  bool update();

  /// Whether it shows the draft as it was at the last `update`.
  bool current() const { return !building_.valid() && !behind_; }

  /// Only the sign in that cell speaks, so that no bubble hides the work.
  void dress(view::Options options, CellPos speaker, std::string words);

  void draw(const DrawTarget& target, const Viewport& viewport, const view::Overlay& overlay) const;

  const editor::Preview& preview() const { return built_.preview; }
  const Level& level() const { return *built_.preview.level; }
  const Tuning& tuning() const { return built_.tuning; }
  CellPos origin() const { return built_.origin; }

  /// Changes with all that can change a run.
  std::uint64_t hash() const { return built_.hash; }

private:
  struct Built {
    editor::Preview preview;
    view::Stage stage;
    Tuning tuning;
    World world;
    CellPos origin;
    std::uint64_t hash;
  };

  static Built build(formats::LevelText text, CellPos origin, const std::vector<Override>& changes);

  const editor::Document& document_;
  const std::vector<Override>& changes_;
  editor::Draft asked_;
  Built built_;
  std::future<Built> building_;
  bool behind_ = false;
};

} // namespace pcat::ui
