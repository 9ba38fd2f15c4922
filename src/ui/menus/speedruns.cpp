// Choosing a speedrun, and its splits when it is over.
#include "formats/saves/earnings.hpp"
#include "ui/menus/menus.hpp"
#include "ui/widgets/names.hpp"

namespace pcat::ui {
namespace {

using game::button;
using game::Icon;
using game::Speedrun;
using text::tr;

class Speedruns : public MenuScreen {
public:
  Speedruns(const MenuContext& context, formats::SharedPack pack, const formats::Progress& progress)
      : MenuScreen(context, {.width = 540}), pack_(std::move(pack)), progress_(progress) {
    for (const Theme world : kThemes)
      runs_.push_back(game::speedrunOf(*pack_, world, progress));
    runs_.push_back(game::speedrunOf(*pack_, std::nullopt, progress));
    std::erase_if(runs_, [](const Speedrun& run) { return run.levels.empty(); });
  }

  std::string title() const override { return tr("Speedrun"); }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (const Speedrun& run : runs_)
      rows.push_back(rowOf(run));
    return rows;
  }

  game::MenuItem rowOf(const Speedrun& run) const {
    const bool open = std::ranges::all_of(
        run.levels, [&](int index) { return formats::isOpen(*pack_, index, progress_); });
    const auto start = [this, &run, open] {
      if (open)
        context_.navigator.goOnWith(pack_, run);
    };
    game::MenuItem row =
        button(Icon::stopwatch, speedrunName(run), start,
               open ? tr("One level after another, on one clock. Night levels are left out.")
                    : tr("Get to its last level first."));
    if (!open)
      row.value = text::trIn("level", "Locked");
    else if (!run.best.empty())
      row.value = game::clockText(run.best.back());
    return row;
  }

  formats::SharedPack pack_;
  const formats::Progress& progress_;
  std::vector<Speedrun> runs_;
};

class Splits : public MenuScreen {
public:
  Splits(const MenuContext& context, formats::SharedPack pack, Speedrun run)
      : MenuScreen(context, {.width = 680, .top = 112, .rows = 9, .rowHeight = 44, .help = false}),
        pack_(std::move(pack)), run_(std::move(run)) {
    if (isRecord())
      context.speaker.play(audio::Cue::record);
    for (const int index : run_.levels)
      names_.push_back(levelName({pack_, index}));
  }

  std::string title() const override { return tr("Splits"); }

private:
  bool isRecord() const {
    return run_.clean && run_.gapAt(run_.splits.size() - 1).value_or(-1) < 0;
  }

  std::string heading() const override { return speedrunName(run_); }

  /// Each split is a row that can have the focus, so that a long list scrolls.
  game::MenuItems items() override {
    Speedrun again = run_.afresh();
    if (isRecord())
      again.best = run_.splits;
    game::MenuItems rows{button(Icon::again, tr("Run again"),
                                [this, again] { context_.navigator.goOnWith(pack_, again); })};
    for (std::size_t leg = 0; leg < run_.splits.size(); ++leg) {
      game::MenuItem& row = rows.emplace_back(button(Icon::flag, names_[leg], [] {}));
      row.value = game::clockText(run_.splits[leg]);
      if (const std::optional<Tick> gap = run_.gapAt(leg))
        row.value = gapText(*gap) + "     " + row.value;
    }
    return rows;
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    const Point middle{area.centre().x, area.top + 30};
    painter.label(game::clockText(run_.clock), middle, area.width,
                  {.size = 56, .colour = kInk, .align = Align::centre});
    painter.label(remark(), middle + Point{0, 52}, area.width,
                  {.size = 18, .colour = isRecord() ? kTeal : kMuted, .align = Align::centre});
  }

  std::string remark() const {
    if (!run_.clean)
      return tr("Finished with help: it counts, but sets no best time.");
    if (isRecord())
      return tr("New best!");
    return tr("Best {time}", {{"time", game::clockText(run_.best.back())}});
  }

  formats::SharedPack pack_;
  Speedrun run_;
  std::vector<std::string> names_;
};

} // namespace

SharedScreen makeSpeedruns(const MenuContext& context, const formats::SharedPack& pack,
                           const formats::Progress& progress) {
  return std::make_shared<Speedruns>(context, pack, progress);
}

SharedScreen makeSplits(const MenuContext& context, const formats::SharedPack& pack,
                        const game::Speedrun& speedrun) {
  return std::make_shared<Splits>(context, pack, speedrun);
}

} // namespace pcat::ui
