#pragma once

#include "solver/repair/changes.hpp"
#include "ui/widgets/toasts.hpp"

#include <filesystem>
#include <future>

namespace pcat::ui {

/// The two ways to take the player's changes out of the game. Each tells them how it went.
class TuningExport {
public:
  /// `toasts` must outlive it.
  TuningExport(Toasts& toasts, std::filesystem::path folder)
      : toasts_(toasts), folder_(std::move(folder)) {}
  TuningExport(const TuningExport&) = delete;
  TuningExport& operator=(const TuningExport&) = delete;

  /// Waits for any file that is still being written.
  ~TuningExport();

  /// As lines of config.hpp, to the clipboard and to standard output.
  void copy(const solver::Changes& changes);

  /// As a new tuning file, which is written on another thread.
  void save(const solver::Changes& changes);

  /// Reports on the files that are done.
  void update();

private:
  void report(std::future<std::filesystem::path>& saving);

  Toasts& toasts_;
  std::filesystem::path folder_;
  std::vector<std::future<std::filesystem::path>> savings_;
};

} // namespace pcat::ui
