// The ways into and out of the editor and packs.
#include "ui/shell/router.hpp"

#include "formats/input_error.hpp"
#include "formats/pack/pack_reader.hpp"
#include "game/progress/campaign.hpp"
#include "ui/editor/editor_screen.hpp"

namespace pcat::ui {

Workshop Router::workshop() {
  return {menuContext(), state_.toasts, state_.clipboard,
          [this](SharedScreen screen) { screens_.open(std::move(screen)); }};
}

SharedScreen Router::editorOf(const std::string& level) {
  return std::make_shared<EditorScreen>(
      EditorContext{workshop(), state_.latch, state_.pads, state_.tuningChanges},
      std::make_unique<editor::Document>(level, state_.saves.folders(),
                                         formats::LoadOptions{state_.options.terrain}));
}

void Router::showEditor(const std::string& level) { showAlone(editorOf(level)); }

void Router::goToEditor(const std::string& level) {
  screens_.wipe([this, screen = editorOf(level)] { showAlone(screen); });
}

void Router::goBackFromEditor(const std::filesystem::path& file) {
  screens_.wipe([this, file] {
    showTitle();
    open(Page::ownLevels);
    if (const auto pack = library().packOf(file))
      library().arrange(*pack);
  });
}

Library Router::library() { return {workshop(), state_.saves.folders(), state_.options}; }

void Router::openPack(const std::filesystem::path& path) {
  const auto [pack, problems] = formats::readPack(path);
  for (const std::string& problem : problems) {
    game::warn(problem);
    state_.toasts.warn(text::tr("One level cannot be played. {reason}",
                                {{"reason", formats::printable(problem)}}));
  }
  if (pack->levels.empty())
    throw formats::InputError(path.string(), 0, "none of the pack's levels can be played");
  screens_.open(levelSelect(pack, game::levelToContinue(*pack, state_.saves.progress())));
}

} // namespace pcat::ui
