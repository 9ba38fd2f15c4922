#pragma once

#include "editor/files/document.hpp"
#include "ui/menus/dialogs.hpp"

namespace pcat::ui {

/// Keeps a document's work safe, and asks the player whenever any could be lost.
class Saving {
public:
  /// Both must outlive it.
  Saving(const Workshop& workshop, editor::Document& document);

  /// Backs up what has changed, and takes up a change from outside. Returns whether there was one.
  bool update(game::Duration elapsed, bool onTop);

  /// `then` follows once it is saved, which may be after a question.
  void save(const std::function<void()>& then = [] {});

  /// `then` follows once the work is saved or given up.
  void leave(const std::function<void()>& then);

  /// False if the work is safe nowhere. The player is then asked what to do.
  bool mayQuit();

  void copyAsText() const;

private:
  void askAboutConflict(const std::function<void()>& then);
  void saved(const std::function<void()>& then);
  std::string fileName() const;

  const Workshop& workshop_;
  editor::Document& document_;
  game::Duration sinceLook_{};
  std::string backupFailure_; ///< The last that the player was told of.
  bool warnedOfLoss_ = false;
};

} // namespace pcat::ui
