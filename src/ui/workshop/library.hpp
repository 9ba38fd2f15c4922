#pragma once

#include "formats/saves/folders.hpp"
#include "game/open/open_run.hpp"
#include "ui/menus/dialogs.hpp"
#include "ui/workshop/gallery.hpp"

namespace pcat::ui {

/// "Your levels": the player's levels and packs, and all that can be done with them. It is a small
/// value, so each screen and each button keeps a copy.
class Library {
public:
  using Path = std::filesystem::path;

  /// `options` must outlive it.
  Library(Workshop workshop, formats::Folders folders, const game::CommonOptions& options)
      : workshop_(std::move(workshop)), folders_(std::move(folders)), options_(&options) {}

  std::shared_ptr<Screen> makeScreen() const;

  /// Opens the screen on which a pack's folder is filled and ordered.
  void arrange(const Path& pack) const;

  /// The pack of the player's own that a file is in, if any.
  std::optional<Path> packOf(const Path& file) const;

private:
  // In library.cpp.
  Gallery describe() const;
  void newLevel(const Path& folder) const;
  void addAndEdit(const Path& folder, std::string_view text) const;
  void chooseBuiltIn() const;
  void paste() const;
  void openLevelMenu(const Path& file) const;
  void putAway(const Path& path) const;
  game::MenuItem row(game::Icon icon, std::string label, std::function<void()> act,
                     std::string help = {}) const;

  // In library_packs.cpp.
  Gallery describePack(const Path& pack) const;
  void newPack() const;
  void openPackMenu(const Path& pack) const;
  void openPackDetails(const Path& pack) const;
  void chooseLevelFor(const Path& pack) const;
  game::MenuItems orderRows(const Path& pack, const Path& file) const;
  void exportPack(const Path& pack) const;

  Workshop workshop_;
  formats::Folders folders_;
  const game::CommonOptions* options_;
};

} // namespace pcat::ui
