#include "ui/menus/menus.hpp"
#include "ui/widgets/level_card.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using game::MenuKey;
using text::tr;

constexpr double kGap = 20;
constexpr double kCardHeight = 208;
constexpr double kGridWidth = 1200;
constexpr int kMostOnPage = 10;
constexpr int kMostTabs = 7;

/// What is said under the cards of the level in focus.
std::vector<Prompt> notesOn(const game::LevelRecord& record) {
  if (record.fishWanted > 0)
    return {{"", text::trPlural("Catch {count} more fish in this world to open it.",
                                "Catch {count} more fish in this world to open it.",
                                record.fishWanted)}};
  if (!record.open)
    return {{"", tr("Finish or skip the level before it.")}};
  std::vector<Prompt> notes;
  const LevelInfo& info = record.course.level->info();
  if (!info.idea.empty())
    notes.push_back({"", levelText(record.course, info.idea)});
  if (info.par > 0)
    notes.push_back({"", tr("Gold: {time}", {{"time", game::clockText(info.par)}})});
  if (record.deaths > 0)
    notes.push_back({"", livesLostText(record.deaths)});
  if (record.earlier)
    notes.push_back({"", earlierTimeText(*record.earlier)});
  return notes;
}

/// The levels of one world, on two rows of cards under a row of tabs.
class LevelSelect : public Screen {
public:
  LevelSelect(const MenuContext& context, const formats::SharedPack& pack,
              const formats::Progress& progress, int focus, std::function<void(Theme)> showWorld)
      : context_(context), showWorld_(std::move(showWorld)), pack_(pack),
        records_(game::levelRecords(pack, progress)), pictures_(records_.size()), focus_(focus) {
    for (int index = 0; index < std::ssize(records_); ++index) {
      if (pages_.empty() || (pack->isCampaign() && themeOf(index) != themeOf(index - 1)) ||
          pages_.back().count == kMostOnPage)
        pages_.push_back({index, 0});
      ++pages_.back().count;
    }
    showWorld_(themeOf(focus));
  }

  std::string title() const override { return tr("Levels"); }
  bool repeats(game::Control) const override { return true; }

  bool update(const Frame& frame) override {
    screen_ = screenOf(frame.window);
    return false;
  }

  bool press(game::Control control) override {
    const std::optional<MenuKey> key = game::menuKeyOf(control);
    const LevelPage page = pages_[pageOfFocus()];
    const int column = (focus_ - page.first) % page.columns();
    if (key == MenuKey::back)
      goBack();
    else if (key == MenuKey::confirm)
      choose();
    else if (key == MenuKey::previous || (key == MenuKey::left && column == 0))
      turnPage(-1);
    else if (key == MenuKey::next ||
             (key == MenuKey::right && (column + 1 == page.columns() || focus_ == page.last())))
      turnPage(1);
    else if (key == MenuKey::left || key == MenuKey::right)
      focusOn(focus_ + (key == MenuKey::left ? -1 : 1));
    else if (key == MenuKey::up)
      focusOn(page.first + column);
    else if (key == MenuKey::down)
      focusOn(std::min(page.first + page.columns() + column, page.last()));
    return key.has_value();
  }

  void point(const Pointer& pointer) override {
    using Kind = Pointer::Kind;
    const bool clicked = pointer.kind == Kind::pressed;
    if (pointsBack(pointer, screen_))
      return goBack();
    if (pointer.kind == Kind::wheelUp || pointer.kind == Kind::wheelDown)
      return turnPage(pointer.kind == Kind::wheelUp ? -1 : 1);
    for (int number = firstTab(); number < firstTab() + tabCount(); ++number)
      if (clicked && tabAt(number).contains(pointer.at))
        return focusOn(pages_[number].first);
    const LevelPage page = pages_[pageOfFocus()];
    for (int index = page.first; index <= page.last(); ++index)
      if (pointer.kind != Kind::released && cardAt(page, index).contains(pointer.at)) {
        focusOn(index);
        if (clicked)
          choose();
      }
  }

  void draw(const DrawTarget& target) const override {
    const Painter painter{target};
    for (int number = firstTab(); number < firstTab() + tabCount(); ++number)
      drawTab(painter, number);
    const LevelPage page = pages_[pageOfFocus()];
    for (int index = page.first; index <= page.last(); ++index)
      drawLevelCard(painter, cardAt(page, index), records_[index], pictures_[index],
                    index == focus_);

    if (const std::vector<Prompt> notes = notesOn(records_[focus_]); !notes.empty())
      drawPrompts(painter, screen_.centre() + Point{0, 242}, Align::centre, notes);
    drawNextToOpen(painter, page);
    if (!pack_->isCampaign() && pages_.size() > 1)
      painter.label(packName(*pack_), screen_.centre() + Point{0, 296}, 780,
                    {.align = Align::centre, .outline = kInk});
    drawMenuFooter(painter, context_.controls);
  }

private:
  /// The levels under one tab.
  struct LevelPage {
    int first;
    int count;

    int last() const { return first + count - 1; }
    int columns() const { return std::max(3, (count + 1) / 2); }
  };

  Theme themeOf(int index) const { return records_[index].course.level->info().theme; }

  /// The campaign has a page for each world, and another pack as few as it needs.
  std::string nameOf(LevelPage page) const {
    if (pack_->isCampaign())
      return worldName(themeOf(page.first));
    return pages_.size() == 1
               ? packName(*pack_)
               : tr("{first}–{last}", {{"first", page.first + 1}, {"last", page.last() + 1}});
  }

  int pageOfFocus() const {
    int number = 0;
    while (pages_[number].last() < focus_)
      ++number;
    return number;
  }

  // Of many pages, only those round the one in view have a tab.
  int tabCount() const { return std::min(static_cast<int>(pages_.size()), kMostTabs); }
  int firstTab() const {
    return std::clamp(pageOfFocus() - kMostTabs / 2, 0,
                      static_cast<int>(pages_.size()) - tabCount());
  }

  Rect tabAt(int number) const {
    const double count = tabCount();
    const double width = std::min(pages_.size() == 1 ? 600.0 : 228.0, (kGridWidth + 12) / count);
    return {screen_.centre().x + (number - firstTab() - count / 2) * width + 6,
            screen_.centre().y - 332, width - 12, 72};
  }

  Rect cardAt(LevelPage page, int index) const {
    const double pitch = (kGridWidth + kGap) / page.columns();
    const int row = (index - page.first) / page.columns();
    return {screen_.centre().x - kGridWidth / 2 + (index - page.first) % page.columns() * pitch,
            screen_.centre().y - 232 + row * (kCardHeight + kGap), pitch - kGap, kCardHeight};
  }

  void drawTab(const Painter& painter, int number) const {
    const LevelPage page = pages_[number];
    const bool shown = number == pageOfFocus();
    const Rect tab = tabAt(number);
    const Point middle = tab.centre();
    if (shown) {
      painter.canvas.polygon(
          {middle + Point{-14, 34}, middle + Point{14, 34}, middle + Point{0, 50}}, kCream);
      painter.canvas.roundedRect(tab, 22, kCream);
      painter.noteSurface(tab);
    } else {
      drawPill(painter, tab);
    }
    const Colour ink = shown ? kInk : kCream;
    painter.label(nameOf(page), middle + Point{0, -13}, tab.width - 12,
                  {.size = 24, .colour = ink, .align = Align::centre});
    const game::Tally tally =
        game::tallyOf({&records_[page.first], static_cast<std::size_t>(page.count)});
    if (tally.open > 0)
      painter.label(text::trPlural("{caught} / {count} fish", "{caught} / {count} fish", tally.fish,
                                   {{"caught", tally.caught}}),
                    middle + Point{0, 17}, tab.width - 12,
                    {.size = 17, .colour = shown ? kMuted : kSand, .align = Align::centre});
    else
      drawLock(painter, middle + Point{0, 17}, 18, shown ? kMuted : kSand);
  }

  /// What the next fish of this world will open.
  void drawNextToOpen(const Painter& painter, LevelPage page) const {
    const auto records = std::span{records_}.subspan(page.first, page.count);
    const auto next =
        std::ranges::find_if(records, [](const auto& each) { return each.fishWanted > 0; });
    if (next != records.end() && records.front().open)
      drawPrompts(painter, screen_.centre() + Point{0, 290}, Align::centre,
                  {{"", text::trPlural("{count} more fish will open {level}.",
                                       "{count} more fish will open {level}.", next->fishWanted,
                                       {{"level", levelName(next->course)}})}},
                  780);
  }

  void focusOn(int index) {
    if (std::exchange(focus_, index) != index)
      context_.speaker.play(audio::Cue::menuMove);
    showWorld_(themeOf(index));
  }

  void turnPage(int by) {
    const int number = pageOfFocus() + by;
    if (number >= 0 && number < std::ssize(pages_))
      focusOn(pages_[number].first);
  }

  void choose() {
    const game::LevelRecord& record = records_[focus_];
    context_.speaker.play(record.open ? audio::Cue::menuSelect : audio::Cue::denied);
    if (record.open)
      context_.navigator.goTo(record.course);
  }

  void goBack() {
    context_.speaker.play(audio::Cue::menuBack);
    context_.navigator.close();
  }

  MenuContext context_;
  std::function<void(Theme)> showWorld_;
  formats::SharedPack pack_;
  std::vector<game::LevelRecord> records_;
  std::vector<view::Thumbnail> pictures_;
  std::vector<LevelPage> pages_;
  int focus_;
  Rect screen_ = screenOf(Frame{}.window);
};

} // namespace

SharedScreen makeLevelSelect(const MenuContext& context, const formats::SharedPack& pack,
                             const formats::Progress& progress, int focus,
                             std::function<void(Theme)> showWorld) {
  return std::make_shared<LevelSelect>(context, pack, progress, focus, std::move(showWorld));
}

} // namespace pcat::ui
