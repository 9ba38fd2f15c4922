// The part of "Your levels" that makes, orders and exports packs.
#include "ui/workshop/library.hpp"

#include "editor/draft/header.hpp"
#include "editor/files/own_files.hpp"
#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/pack/pack_reader.hpp"
#include "formats/pack/pack_writer.hpp"
#include "ui/workshop/faces.hpp"

namespace pcat::ui {

using formats::Manifest;
using formats::printable;
using game::button;
using game::Icon;
using text::tr;

std::optional<Library::Path> Library::packOf(const Path& file) const {
  const Path within = file.lexically_relative(folders_.levels());
  if (!within.has_parent_path() || *within.begin() == "..")
    return std::nullopt;
  return folders_.levels() / *within.begin();
}

void Library::newPack() const {
  const auto make = [*this](const std::string& name) {
    workshop_.attempt(
        [&] { arrange(formats::makePack(folders_.levels(), {.name = editor::tidied(name)})); });
  };
  workshop_.ask({tr("Name your pack"),
                 tr("A pack is levels in order, which you can send as one file."), tr("My pack"),
                 make});
}

void Library::openPackMenu(const Path& pack) const {
  const auto items = [*this, pack] {
    game::MenuItems rows{
        row(Icon::play, tr("Play"), [*this, pack] { workshop_.menus.navigator.openPack(pack); })};
    if (std::error_code ignored; is_directory(pack, ignored)) {
      rows.push_back(row(Icon::pencil, tr("Edit"), [*this, pack] { arrange(pack); }));
      rows.push_back(row(Icon::send, tr("Export"), [*this, pack] { exportPack(pack); }));
    }
    rows.push_back(row(Icon::bin, tr("Put it away"), [*this, pack] { putAway(pack); }));
    return rows;
  };
  workshop_.show(
      {.title = faceOf(pack, folders_).name, .items = items, .width = 520, .help = false});
}

void Library::arrange(const Path& pack) const {
  workshop_.open(makeGallery(workshop_.menus, [*this, pack] { return describePack(pack); }));
}

Gallery Library::describePack(const Path& pack) const {
  const auto action = [&](Icon icon, std::string label, const std::function<void()>& act) {
    return button(icon, std::move(label), [*this, act] { workshop_.attempt(act); });
  };
  Gallery gallery{
      .title = printable(pack.filename().string()),

      .ifEmpty = tr("This pack is empty. Make a level for it, or add one of yours."),
      .buttons = {action(Icon::pencil, tr("New level"), [*this, pack] { newLevel(pack); }),
                  action(Icon::levels, tr("Add a level"), [*this, pack] { chooseLevelFor(pack); }),
                  action(Icon::gear, tr("Name and author"),
                         [*this, pack] { openPackDetails(pack); }),
                  action(Icon::play, tr("Play"),
                         [*this, pack] { workshop_.menus.navigator.openPack(pack); }),
                  action(Icon::send, tr("Export"), [*this, pack] { exportPack(pack); })},
      .numbered = true};
  try {
    const formats::PackFiles files{pack};
    gallery.title = printable(files.name());
    if (!files.levels().empty())
      gallery.footnote = tr("Choose a level to edit it, or to move it in the order.");
    for (const std::string& level : files.levels())
      gallery.cards.push_back(cardOf(files.pathOf(level), folders_,
                                     [*this, file = files.pathOf(level)] { openLevelMenu(file); }));
  } catch (const formats::InputError& error) {
    gallery.ifEmpty = tr("That did not work. {reason}", {{"reason", printable(error.what())}});
  }
  return gallery;
}

void Library::openPackDetails(const Path& pack) const {
  const auto known = std::make_shared<Manifest>(formats::PackFiles{pack}.manifest());
  const auto textRow = [*this, pack, known](std::string label, std::string Manifest::*field) {
    const auto set = [*this, pack, known, field](const std::string& typed) {
      workshop_.attempt([&] {
        formats::changeManifest(
            pack, [&](Manifest& manifest) { manifest.*field = editor::tidied(typed); });
        (*known).*field = editor::tidied(typed);
      });
    };
    return workshop_.textButton({std::move(label), "", (*known).*field, set});
  };
  const auto items = [textRow] {
    return game::MenuItems{textRow(tr("Name"), &Manifest::name),
                           textRow(tr("Author"), &Manifest::author)};
  };
  workshop_.show({.title = tr("This pack"), .items = items, .help = false});
}

void Library::chooseLevelFor(const Path& pack) const {
  const auto describe = [*this, pack] {
    Gallery gallery{.title = tr("Add a level"),
                    .footnote = tr("The level moves into the pack."),
                    .ifEmpty = tr("You have no level that is outside a pack.")};
    for (const Path& file : editor::levelsAndPacksIn(folders_.levels())) {
      const auto add = [*this, pack, file] {
        workshop_.attempt([&] {
          formats::reorder(pack, editor::moveInto(pack, file, folders_), formats::kMostPackLevels);
          workshop_.menus.navigator.close();
        });
      };
      if (!formats::isPack(file))
        gallery.cards.push_back(cardOf(file, folders_, add));
    }
    return gallery;
  };
  workshop_.open(makeGallery(workshop_.menus, describe));
}

game::MenuItems Library::orderRows(const Path& pack, const Path& file) const {
  const auto takeOut = [*this, pack, file] {
    editor::moveInto(folders_.levels(), file, folders_);
    formats::changeManifest(pack, [](Manifest&) {}); // It lists the level no more.
  };
  return {
      row(Icon::earlier, tr("Move it earlier"), [pack, file] { formats::reorder(pack, file, -1); }),
      row(Icon::later, tr("Move it later"), [pack, file] { formats::reorder(pack, file, 1); }),
      row(Icon::home, tr("Take it out of the pack"), takeOut)};
}

void Library::exportPack(const Path& pack) const {
  const std::string zip = formats::zipOf(pack);
  for (const std::string& problem : formats::readPack(pack).problems)
    workshop_.toasts.warn(
        tr("One level cannot be played. {reason}", {{"reason", printable(problem)}}));
  const Path file = folders_.data / "exports" / formats::withSuffix(pack.filename(), ".zip");
  formats::makePrivateFolder(file.parent_path());
  formats::replaceFile(file, zip);

  const auto items = [*this, file] {
    return game::MenuItems{
        row(
            Icon::paste, tr("Copy where it is"),
            [*this, file] { workshop_.clipboard.write(file.string()); },
            tr("Paste that where your mail or chat asks which file to attach.")),
        row(
            Icon::home, tr("Done"), [] {},
            tr("Your friend copies the file, and chooses “Paste from a friend”."))};
  };
  workshop_.show({tr("Ready to send"),
                  tr("The pack is in {file}", {{"file", printable(file.string())}}), items, 720});
}

} // namespace pcat::ui
