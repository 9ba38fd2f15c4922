#include "formats/input_error.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/text.hpp"
#include "game/open/open_run.hpp"
#include "ui/menus/menus.hpp"

namespace pcat::ui {
namespace {

namespace fs = std::filesystem;
using text::tr;

std::vector<fs::path> replaysIn(const fs::path& folder) {
  std::vector<fs::path> files = formats::newestFilesIn(folder);
  std::erase_if(files, [](const fs::path& file) {
    std::error_code ignored;
    return formats::lowercase(file.extension().string()) != ".replay" ||
           !is_regular_file(file, ignored);
  });
  return files;
}

class Replays : public MenuScreen {
public:
  Replays(const MenuContext& context, Toasts& toasts, fs::path folder)
      : MenuScreen(context, {.width = 760, .top = 84, .rows = 8, .help = false}), toasts_(toasts),
        folder_(std::move(folder)), files_(replaysIn(folder_)) {}

  std::string title() const override { return tr("Replays"); }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (const fs::path& file : files_)
      rows.push_back(game::button(game::Icon::play, formats::printable(file.filename().string()),
                                  [this, file] { open(file); }));
    if (files_.empty())
      rows.push_back({.label = text::trIn("no files", "None yet")});
    rows.push_back(
        game::button(game::Icon::again, tr("Look again"), [this] { files_ = replaysIn(folder_); }));
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point at{area.centre().x, area.top + 10};
    painter.label(tr("“Save replay” in the pause menu keeps a run in this folder:"), at, area.width,
                  {.size = 18, .colour = kMuted, .align = Align::centre});
    painter.paragraph(formats::printable(folder_.string()), at + Point{0, 26}, area.width,
                      {.size = 18, .colour = kInk, .align = Align::centre}, 2);
  }

  void open(const fs::path& file) {
    try {
      context_.navigator.goTo(game::openReplayCourse({}, file.string(), {}));
    } catch (const formats::InputError& error) {
      toasts_.warn(tr("That file cannot be opened. {reason}", {{"reason", error.what()}}));
    }
  }

  Toasts& toasts_;
  fs::path folder_;
  std::vector<fs::path> files_;
};

} // namespace

SharedScreen makeReplays(const MenuContext& context, Toasts& toasts, const fs::path& folder) {
  return std::make_shared<Replays>(context, toasts, folder);
}

} // namespace pcat::ui
