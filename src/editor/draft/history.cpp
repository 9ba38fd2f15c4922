#include "editor/draft/history.hpp"

namespace pcat::editor {

bool History::commit() {
  if (draft_ == committed())
    return false;
  steps_.resize(++step_);
  steps_.push_back(draft_);
  return true;
}

void History::undo() {
  step_ -= canUndo() ? 1 : 0;
  revert();
}

void History::redo() {
  step_ += canRedo() ? 1 : 0;
  revert();
}

} // namespace pcat::editor
