#include "formats/input_error.hpp"
#include "game/open/open_run.hpp"
#include "ui/screens/menu_screen.hpp"
#include "ui/screens/screens.hpp"

namespace pcat::ui {
namespace {

namespace fs = std::filesystem;

/// A folder of things to play or watch.
struct Shelf {
  std::string title;
  std::string advice;
  fs::path folder;
  std::vector<std::string> extensions;
  std::function<game::Course(const std::string& file)> open; ///< Throws `InputError`.
};

/// The newest first, since that is the one being worked on.
std::vector<fs::path> filesOn(const Shelf& shelf) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code unreadable; // Such a folder is shown as empty, with its name.
  for (fs::directory_iterator entry{shelf.folder, unreadable}; entry != fs::directory_iterator{};
       entry.increment(unreadable)) {
    const std::string extension = formats::lowercase(entry->path().extension().string());
    if (std::count(shelf.extensions.begin(), shelf.extensions.end(), extension) > 0 &&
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

class Files : public MenuScreen {
public:
  Files(Shell& shell, Shelf shelf)
      : MenuScreen(shell, {.width = 760, .top = 84, .rows = 8, .help = false}),
        shelf_(std::move(shelf)), files_(filesOn(shelf_)) {}

  std::string title() const override { return shelf_.title; }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (const fs::path& file : files_)
      rows.push_back(
          game::button(game::Icon::play, file.filename().string(), [this, file] { open(file); }));
    if (files_.empty())
      rows.push_back({.label = "None yet"});
    rows.push_back(
        game::button(game::Icon::again, "Look again", [this] { files_ = filesOn(shelf_); }));
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    const Point at{area.centre().x, area.top + 10};
    painter.text(shelf_.advice, at, {.size = 18, .colour = kMuted, .align = Align::centre});
    painter.paragraph(shelf_.folder.string(), at + Point{0, 26}, area.width,
                      {.size = 18, .colour = kInk, .align = Align::centre}, 2);
  }

  void open(const fs::path& file) {
    try {
      goTo(shell_, shelf_.open(file.string()));
    } catch (const formats::InputError& error) {
      shell_.toasts.warn(error.what());
    }
  }

  Shelf shelf_;
  std::vector<fs::path> files_;
};

} // namespace

void openOwnLevels(Shell& shell) {
  std::error_code readOnly; // The screen still says where the folder belongs.
  fs::create_directories(shell.saves.folders().levels(), readOnly);
  const auto open = [&shell](const std::string& file) {
    return game::Course{file, game::openLevel(file, {.terrain = shell.options.terrain})};
  };
  shell.screens.open(
      std::make_shared<Files>(shell, Shelf{"Your levels",
                                           "Put .level files or Tiled maps in this folder:",
                                           shell.saves.folders().levels(),
                                           {".level", ".tmx", ".tmj", ".json"},
                                           open}));
}

void openReplays(Shell& shell) {
  const auto open = [&shell](const std::string& file) { return replayCourse(shell, {}, file, {}); };
  shell.screens.open(std::make_shared<Files>(
      shell, Shelf{"Replays",
                   "“Save replay” in the pause menu keeps a run in this folder:",
                   shell.saves.folders().replays(),
                   {".replay"},
                   open}));
}

} // namespace pcat::ui
