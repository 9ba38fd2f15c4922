#pragma once

#include "ui/shell/shell.hpp"

#include <map>
#include <memory>

namespace pcat::ui {

class Pad;

/// Hands what the pads do to the shell, and shakes the one in use. It needs no window.
class PadReader {
public:
  /// It reads the player's gamecontrollerdb.txt, and opens the pads that are plugged in.
  explicit PadReader(Shell& shell);
  PadReader(const PadReader&) = delete;
  PadReader& operator=(const PadReader&) = delete;
  ~PadReader();

  /// Returns whether anything happened.
  bool poll();

private:
  void readMappings();
  bool open(int index);
  void close(int id);
  void use(int id);
  void send(const std::vector<game::Change>& changes);

  Shell& shell_;
  std::map<int, std::unique_ptr<Pad>> pads_; ///< By SDL's id, which is never given out twice.
  std::optional<int> inUse_;                 ///< The one that was pressed last.
  bool eventful_ = false;
};

} // namespace pcat::ui
