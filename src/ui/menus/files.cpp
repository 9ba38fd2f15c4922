#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "game/open/open_run.hpp"
#include "ui/menus/menus.hpp"

namespace pcat::ui {
namespace {

namespace fs = std::filesystem;
using text::tr;

/// A folder of things to play or watch.
struct Folder {
  std::string title;
  std::string advice;
  fs::path path;
  std::vector<std::string> extensions;
  std::function<game::Course(const std::string& file)> open; ///< Throws `InputError`.
};

/// The newest first, since that is the one being worked on.
std::vector<fs::path> filesIn(const Folder& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code unreadable; // Such a folder is shown as empty, with its name.
  for (fs::directory_iterator entry{folder.path, unreadable}; entry != fs::directory_iterator{};
       entry.increment(unreadable)) {
    const std::string extension = formats::lowercase(entry->path().extension().string());
    if (std::count(folder.extensions.begin(), folder.extensions.end(), extension) > 0 &&
        entry->is_regular_file(unreadable))
      found.emplace_back(entry->last_write_time(unreadable), entry->path());
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<fs::path> files;
  files.reserve(found.size());
  for (auto& [time, path] : found)
    files.push_back(std::move(path));
  return files;
}

class FileMenu : public MenuScreen {
public:
  FileMenu(const MenuContext& context, Toasts& toasts, Folder folder)
      : MenuScreen(context, {.width = 760, .top = 84, .rows = 8, .help = false}), toasts_(toasts),
        folder_(std::move(folder)), files_(filesIn(folder_)) {}

  std::string title() const override { return folder_.title; }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (const fs::path& file : files_)
      rows.push_back(game::button(game::Icon::play, formats::printable(file.filename().string()),
                                  [this, file] { open(file); }));
    if (files_.empty())
      rows.push_back({.label = text::trIn("no files", "None yet")});
    rows.push_back(
        game::button(game::Icon::again, tr("Look again"), [this] { files_ = filesIn(folder_); }));
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point at{area.centre().x, area.top + 10};
    painter.label(folder_.advice, at, area.width,
                  {.size = 18, .colour = kMuted, .align = Align::centre});
    painter.paragraph(formats::printable(folder_.path.string()), at + Point{0, 26}, area.width,
                      {.size = 18, .colour = kInk, .align = Align::centre}, 2);
  }

  void open(const fs::path& file) {
    try {
      context_.navigator.goTo(folder_.open(file.string()));
    } catch (const formats::InputError& error) {
      toasts_.warn(tr("That file cannot be opened. {reason}", {{"reason", error.what()}}));
    }
  }

  Toasts& toasts_;
  Folder folder_;
  std::vector<fs::path> files_;
};

} // namespace

SharedScreen makeOwnLevels(const MenuContext& context, Toasts& toasts, const fs::path& folder,
                           const std::vector<std::string>& terrain) {
  try {
    formats::makePrivateFolder(folder);
  } catch (const std::exception&) {
    toasts.warn(tr("The folder for your levels cannot be made."));
  }
  const auto open = [terrain](const std::string& file) {
    return game::openCourse(file, {.terrain = terrain});
  };
  return std::make_shared<FileMenu>(
      context, toasts,
      Folder{.title = tr("Your levels"),
             .advice = tr("Put .level files or Tiled maps in this folder:"),
             .path = folder,
             .extensions = {".level", ".tmx", ".tmj", ".json"},
             .open = open});
}

SharedScreen makeReplays(const MenuContext& context, Toasts& toasts, const fs::path& folder) {
  const auto open = [](const std::string& file) { return game::openReplayCourse({}, file, {}); };
  return std::make_shared<FileMenu>(
      context, toasts,
      Folder{.title = tr("Replays"),
             .advice = tr("“Save replay” in the pause menu keeps a run in this folder:"),
             .path = folder,
             .extensions = {".replay"},
             .open = open});
}

} // namespace pcat::ui
