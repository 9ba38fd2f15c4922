#include "ui/workshop/library.hpp"

#include "editor/files/new_levels.hpp"
#include "editor/files/own_files.hpp"
#include "formats/durable_file.hpp"
#include "formats/pack/pack_files.hpp"
#include "formats/pack/pack_writer.hpp"
#include "ui/widgets/names.hpp"
#include "ui/workshop/faces.hpp"

namespace pcat::ui {

using formats::printable;
using game::button;
using game::Icon;
using text::tr;

std::shared_ptr<Screen> Library::makeScreen() const {
  try {
    formats::makePrivateFolder(folders_.levels());
  } catch (const std::system_error&) {
    workshop_.toasts.warn(tr("The folder for your levels cannot be made."));
  }
  return makeGallery(workshop_.menus, [*this] { return describe(); });
}

Gallery Library::describe() const {
  Gallery gallery{
      .title = tr("Your levels"),
      .footnote = tr("Levels, Tiled maps and packs in this folder show here:"),
      .folder = printable(folders_.levels().string()),
      .ifEmpty = tr("Nothing here yet. Make a level, or start from one of the game's own."),
      .buttons = {button(Icon::pencil, tr("New level"), [*this] { newLevel(folders_.levels()); }),
                  button(Icon::star, tr("Remix a level"), [*this] { chooseBuiltIn(); }),
                  button(Icon::levels, tr("New pack"), [*this] { newPack(); }),
                  button(Icon::paste, tr("Paste from a friend"), [*this] { paste(); })}};
  for (const Path& path : editor::levelsAndPacksIn(folders_.levels()))
    gallery.cards.push_back(cardOf(path, folders_, [*this, path] {
      formats::isPack(path) ? openPackMenu(path) : openLevelMenu(path);
    }));
  return gallery;
}

/// A row that closes its menu, and then does something to files.
game::MenuItem Library::row(Icon icon, std::string label, std::function<void()> act,
                            std::string help) const {
  return workshop_.closingButton(
      icon, std::move(label), [*this, act = std::move(act)] { workshop_.attempt(act); },
      std::move(help));
}

void Library::newLevel(const Path& folder) const {
  workshop_.ask({tr("Name your level"), tr("You can change it later."), tr("My level"),
                 [*this, folder](const std::string& name) {
                   addAndEdit(folder, editor::starterText(name));
                 }});
}

void Library::addAndEdit(const Path& folder, std::string_view text) const {
  workshop_.attempt([&] {
    const Path file = editor::addLevel(folder, text);
    if (const std::optional<Path> pack = packOf(file))
      formats::reorder(*pack, file, formats::kMostPackLevels);
    workshop_.menus.navigator.goToEditor(file.string());
  });
}

void Library::chooseBuiltIn() const {
  Gallery gallery{.title = tr("Remix a level"),
                  .footnote = tr("You edit a copy, so the game's own stays as it is.")};
  for (const formats::BuiltInLevel& level : formats::builtInLevels()) {
    const auto face = [&level] {
      const game::Course course = game::openCourse(level.id, {});
      return CardFace{levelName(course), worldName(course.level->info().theme), course.level};
    };
    gallery.cards.push_back(
        {level.id, face, [*this, &level] { addAndEdit(folders_.levels(), level.text); }});
  }
  workshop_.open(makeGallery(workshop_.menus, [gallery] { return gallery; }));
}

void Library::paste() const {
  const std::string pasted = workshop_.clipboard.read();
  if (formats::trimmed(pasted).empty())
    return workshop_.toasts.tell(tr("Copy a level's text first, or its file, or a pack's .zip."));
  workshop_.attempt([&] {
    const Path file = editor::addPasted(folders_.levels(), pasted);
    workshop_.toasts.tell(tr("Saved as {file}", {{"file", printable(file.filename().string())}}));
  });
}

void Library::openLevelMenu(const Path& file) const {
  const auto items = [*this, file] {
    Navigator& navigator = workshop_.menus.navigator;
    const auto play = [*this, &navigator, file] {
      const std::optional<Path> pack = packOf(file);
      navigator.goTo(pack ? game::openCourseInPack(*pack, file)
                          : game::openCourse(file.string(), {.terrain = options_->terrain}));
    };
    const auto copy = [*this, file] {
      workshop_.clipboard.write(editor::textToSend(file));
      workshop_.toasts.tell(
          tr("The level is on the clipboard. Paste it into a message to send it."));
    };
    game::MenuItems rows{
        row(Icon::play, tr("Play"), play),
        row(Icon::pencil, tr("Edit"), [&navigator, file] { navigator.goToEditor(file.string()); }),
        row(Icon::send, tr("Copy the level as text"), copy)};
    if (const std::optional<Path> pack = packOf(file))
      std::ranges::move(orderRows(*pack, file), std::back_inserter(rows));
    else
      rows.push_back(row(Icon::bin, tr("Put it away"), [*this, file] { putAway(file); }));
    return rows;
  };
  workshop_.show(
      {.title = faceOf(file, folders_).name, .items = items, .width = 520, .help = false});
}

void Library::putAway(const Path& path) const {
  const Path moved = editor::moveInto(folders_.data / "put-away", path, folders_);
  workshop_.toasts.tell(tr("It is kept as {file}", {{"file", printable(moved.string())}}));
}

} // namespace pcat::ui
