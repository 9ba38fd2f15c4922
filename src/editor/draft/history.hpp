#pragma once

#include "editor/draft/draft.hpp"

namespace pcat::editor {

/// A draft, with undo and redo. Changes show at once, and `commit` makes one step of them all.
class History {
public:
  explicit History(Draft first) : draft_(first), steps_{std::move(first)} {}

  /// With the changes that are not committed yet.
  const Draft& draft() const { return draft_; }
  const Draft& committed() const { return steps_[step_]; }

  Draft& change() { return draft_; }

  /// Drops what is not committed, and gives the draft to be changed afresh.
  Draft& revert() { return draft_ = committed(); }

  /// Returns whether anything had changed. If not, it makes no step.
  bool commit();

  bool canUndo() const { return step_ > 0; }
  bool canRedo() const { return step_ + 1 < steps_.size(); }
  void undo();
  void redo();

private:
  Draft draft_;
  std::vector<Draft> steps_;
  std::size_t step_ = 0;
};

} // namespace pcat::editor
