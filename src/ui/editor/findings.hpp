#pragma once

#include "editor/testing/verdict.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/level_view.hpp"

namespace pcat::ui {

/// The playtester, watching: it is asked after each stroke, and its findings show on a card and on
/// the level.
class Findings {
public:
  /// Both must outlive it.
  Findings(Desk& desk, const LevelView& view) : desk_(desk), view_(view) {}

  /// Returns whether the picture changed.
  bool update();

  /// Null until there is one on the level as it is now.
  const editor::Verdict* verdict() const { return fresh_ && verdict_ ? &*verdict_ : nullptr; }

  Rect card() const;

  /// A click on a finding shows its place, and one on the par takes that for the level's.
  void click(Point point);

  /// The cells to shade, for a goal that is out of reach, or null.
  const std::vector<bool>* reached() const;

  void drawMarks(const Painter& painter) const;
  void drawCard(const Painter& painter) const;

private:
  enum class Mark : std::uint8_t { waiting, good, bad, danger, lost, trap, par };

  struct Row {
    Mark mark;
    std::string text;
    std::vector<CellPos> places = {};
    int lines = 1;
  };

  static void drawMark(const Painter& painter, Mark mark, Point centre, double size);
  std::vector<Row> rows() const;
  void addDetails(const editor::Verdict& verdict, std::vector<Row>& rows) const;
  std::vector<Rect> areasOf(const std::vector<Row>& rows) const;

  Desk& desk_;
  const LevelView& view_;
  editor::VerdictJob job_;
  std::optional<std::uint64_t> asked_; ///< The hash of the level that the job is about.
  editor::Area askedArea_;             ///< That level's cells, counted from its origin.

  /// It stays on the screen until the next one comes, so that nothing flickers.
  std::optional<editor::Verdict> verdict_;
  bool fresh_ = false;
  std::size_t clicks_ = 0; ///< Each click on a finding shows the next of its places.
};

} // namespace pcat::ui
