#include "ui/editor/saving.hpp"

#include "game/open/open_run.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using game::Icon;
using game::MenuItems;
using text::tr;

constexpr std::chrono::milliseconds kLookInterval{300};

} // namespace

Saving::Saving(const Workshop& workshop, editor::Document& document)
    : workshop_(workshop), document_(document) {
  if (document.recovered())
    workshop.toasts.tell(tr("Your unsaved work is back. Undo goes to what was saved."));
  if (document.isCopy())
    workshop.toasts.tell(
        tr("This is a copy. It is saved as {file}, and the original stays as it is.",
           {{"file", fileName()}}));
}

std::string Saving::fileName() const {
  return formats::printable(document_.file().filename().string());
}

bool Saving::update(game::Duration elapsed, bool onTop) {
  document_.backUp();
  const std::string failure = document_.backupFailure();
  if (std::exchange(backupFailure_, failure) != failure && !failure.empty())
    workshop_.toasts.warn(
        tr("Unsaved work cannot be backed up just now. {reason}", {{"reason", failure}}));
  warnedOfLoss_ = warnedOfLoss_ && !onTop;

  sinceLook_ += elapsed;
  if (!onTop || sinceLook_ < kLookInterval)
    return false;
  sinceLook_ = {};
  if (!document_.followFile())
    return false;
  workshop_.toasts.tell(tr("Level reloaded"));
  return true;
}

void Saving::save(const std::function<void()>& then) {
  bool written = false;
  if (!workshop_.attempt([&] { written = document_.save(); }))
    return;
  if (written)
    saved(then);
  else
    askAboutConflict(then);
}

void Saving::saved(const std::function<void()>& then) {
  workshop_.menus.speaker.play(audio::Cue::menuSelect);
  workshop_.toasts.tell(tr("Saved as {file}", {{"file", fileName()}}));
  then();
}

void Saving::askAboutConflict(const std::function<void()>& then) {
  const auto saveBy = [this, then](void (editor::Document::*write)()) {
    return [this, then, write] {
      if (workshop_.attempt([&] { (document_.*write)(); }))
        saved(then);
    };
  };
  const auto items = [this, saveBy] {
    return MenuItems{workshop_.closingButton(Icon::levels, tr("Keep both"),
                                             saveBy(&editor::Document::saveAsCopy),
                                             tr("Saves yours in a new file, beside the other.")),
                     workshop_.closingButton(
                         Icon::again, tr("Load the other version"),
                         [this] { workshop_.attempt([this] { document_.reload(); }); },
                         tr("Undo brings yours back.")),
                     workshop_.closingButton(Icon::save, tr("Replace it with mine"),
                                             saveBy(&editor::Document::overwrite),
                                             tr("What the other program changed is lost."))};
  };
  workshop_.show(
      {tr("The file has changed"),
       tr("Something else has changed {file} since you opened it.", {{"file", fileName()}}),
       items});
}

void Saving::leave(const std::function<void()>& then) {
  if (!document_.edited())
    return then();
  const auto items = [this, then] {
    const auto discard = [this, then] {
      document_.discard();
      then();
    };
    return MenuItems{
        workshop_.closingButton(Icon::save, tr("Save and leave"), [this, then] { save(then); }),
        workshop_.closingButton(Icon::pencil, tr("Keep editing"), [] {}),
        workshop_.closingButton(Icon::bin, tr("Leave without saving"), discard)};
  };
  workshop_.show({.title = tr("Save your changes?"), .items = items, .help = false});
}

bool Saving::mayQuit() {
  if (document_.secure()) {
    if (document_.edited())
      game::warn("the unsaved changes are kept, and come back when the level is next edited");
    return true;
  }
  if (std::exchange(warnedOfLoss_, true))
    return false; // The question is on the screen already.
  const auto items = [this] {
    const auto quit = [this] { workshop_.menus.navigator.quit(); };
    return MenuItems{
        workshop_.closingButton(Icon::save, tr("Try to save again"), [this, quit] { save(quit); }),
        game::button(Icon::send, tr("Copy the level as text"), [this] { copyAsText(); }),
        workshop_.closingButton(Icon::pencil, tr("Keep editing"), [] {}),
        workshop_.closingButton(Icon::power, tr("Quit and lose the changes"), quit)};
  };
  workshop_.show({.title = tr("Your work is not safe"),
                  .message = tr("It cannot be written to the disk. {reason}",
                                {{"reason", document_.backupFailure()}}),
                  .items = items,
                  .help = false});
  return false;
}

void Saving::copyAsText() const {
  workshop_.clipboard.write(document_.text());
  workshop_.toasts.tell(tr("The level is on the clipboard. Paste it into a message to send it."));
}

} // namespace pcat::ui
