#include "ui/tuning/tuning_panel.hpp"

#include "ui/tuning/readouts.hpp"
#include "ui/widgets/menu_row.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

using game::Control;
using text::tr;

constexpr double kPadding = 16;
constexpr double kWidth = kReadoutWidth + 2 * kPadding;
constexpr auto kSearchDelay = std::chrono::milliseconds{200};

/// Spans are sought this many rows above and below the focus, which covers all that is in view.
constexpr int kSpanRows = 10;

/// The parts of the card, from top to bottom.
struct Layout {
  Rect jump, verdict, campaign, list, help, foot;
};

Layout layoutOf(const Rect& card) {
  double top = card.top + 10;
  const auto next = [&](double height, double gap) {
    const Rect part{card.left + kPadding, top, kReadoutWidth, height};
    top += height + gap;
    return part;
  };
  constexpr double kAllButList = 334;
  return {.jump = next(58, 4),
          .verdict = next(46, 6),
          .campaign = next(48, 6),
          .list = next(card.height - kAllButList, 4),
          .help = next(96, 4),
          .foot = next(42, 0)};
}

bool isArrow(Control control) {
  static const std::vector arrows{Control::left,   Control::right,    Control::up,
                                  Control::down,   Control::dpadLeft, Control::dpadRight,
                                  Control::dpadUp, Control::dpadDown};
  return game::contains(arrows, control);
}

/// The constants of the rows round `focus`, with the nearest first.
std::vector<const Constant*> constantsNear(const std::vector<const Constant*>& rows, int focus) {
  std::vector<const Constant*> nearby;
  for (int distance = 0; distance <= kSpanRows; ++distance)
    for (const int index : {focus + distance, focus - distance - 1})
      if (index >= 0 && index < std::ssize(rows) && rows[index] != nullptr)
        nearby.push_back(rows[index]);
  return nearby;
}

} // namespace

TuningPanel::TuningPanel(Context context)
    : context_(std::move(context)), tuner_(context_.changes, context_.keepsHeights),
      export_(context_.toasts, context_.tuningFolder),
      advisor_(formats::builtInLevels(), kSearchDelay) {
  react(std::nullopt);
}

bool TuningPanel::takes(Control control) const {
  if (isArrow(control))
    return hasArrows_;
  // A key that the player has chosen for something else goes on doing that.
  return context_.bindings.isSpare(control) &&
         game::contains({Control::tab, Control::c, Control::enter, Control::padRb, Control::pageUp,
                         Control::pageDown},
                        control);
}

void TuningPanel::press(Control control) {
  if (control == Control::tab)
    hasArrows_ = !hasArrows_;
  else if (control == Control::c)
    export_.copy(tuner_.changes());
  else if (control == Control::padRb)
    react(list_.press(game::MenuKey::confirm));
  else if (const std::optional<game::MenuKey> key = game::menuKeyOf(control))
    react(list_.press(*key));
}

bool TuningPanel::point(const Pointer& pointer) {
  react(list_.point(pointer));
  return card_.contains(pointer.at);
}

bool TuningPanel::update(const game::Run& run, game::Duration elapsed) {
  const game::SharedLevel& level = run.sharedLevel();
  if (level != level_)
    tuner_.setOwn(level->ownTuning());
  const bool outdated = level != level_ || tuner_.changes() != asked_;
  if (outdated) {
    level_ = level;
    asked_ = tuner_.changes();
    arc_ = game::jumpArc(tuner_.sheet().tuning());
    advisor_.ask(level_, asked_);
  }
  if (outdated || listedCollisionView_ != context_.collisionView)
    react(std::nullopt);
  export_.update();

  const std::optional<game::Findings> news = advisor_.news();
  if (news)
    findings_ = *news;
  return list_.update(elapsed) || news.has_value();
}

Rect TuningPanel::place(const Rect& screen, Point cat) {
  const double taken = kWidth + kEdge;
  if (!list_.sliding() && (onLeft_ ? cat.x : screen.width - cat.x) < taken + kEdge)
    onLeft_ = !onLeft_;
  card_ = {onLeft_ ? kEdge : screen.width - taken, kEdge, kWidth, screen.height - 2 * kEdge};
  const Rect rows = layoutOf(card_).list;
  list_.place({rows.left - 6, rows.top, rows.width + 4, rows.height}); // Beside the scroll bar.
  return {onLeft_ ? taken : 0, 0, screen.width - taken, screen.height};
}

void TuningPanel::draw(const Painter& painter, bool onPad) const {
  const Layout layout = layoutOf(card_);
  drawCard(painter, card_, 20);
  drawJumpFigures(painter, layout.jump, arc_);
  drawLevelVerdict(painter, layout.verdict, !level_ || !level_->goals().empty(), findings_);
  drawCampaignVerdict(painter, layout.campaign, findings_);
  list_.draw(painter, std::bind_front(&TuningPanel::drawRowAt, this));
  drawHelp(painter, layout.help, list_.help(), marksOf(list_.menu.focus()), findings_);
  drawFoot(painter, layout.foot, onPad);
}

std::vector<Vec> TuningPanel::arcFrom(const Cat& cat) const {
  if (cat.form != Form::walk)
    return {};
  std::vector<Vec> path = game::jumpArc(tuner_.sheet().tuning(), cat.zone).path;
  for (Vec& point : path)
    point = cat.centre() + Vec{point.x * cat.facing, point.y};
  return path;
}

const std::vector<bool>* TuningPanel::reached() const {
  return findings_.levelLost() ? &findings_.level->reached : nullptr;
}

void TuningPanel::react(MenuList::Sound sound) {
  if (sound)
    context_.playSound(*sound);
  PanelRows rows = panelRows(tuner_, export_, context_.collisionView);
  list_.menu.setItems(std::move(rows.items));
  rowConstants_ = std::move(rows.constants);
  listedCollisionView_ = context_.collisionView;
  advisor_.wantSpans(constantsNear(rowConstants_, list_.menu.focus()));
}

std::optional<SliderMarks> TuningPanel::marksOf(int row) const {
  const Constant* constant = rowConstants_[row];
  if (constant == nullptr)
    return std::nullopt;
  return SliderMarks{*constant, tuner_.own().get(*constant), findings_.spanOf(*constant)};
}

void TuningPanel::drawRowAt(const Painter& painter, const Rect& row, int index,
                            bool focused) const {
  const game::MenuItem& item = list_.menu.items()[index];
  if (const std::optional<SliderMarks> marks = marksOf(index))
    drawConstantRow(painter, row, item, *marks, focused);
  else
    drawRow(painter, row, item, focused);
}

void TuningPanel::drawFoot(const Painter& painter, const Rect& area, bool onPad) const {
  const std::string choose = rowConstants_[list_.menu.focus()] != nullptr
                                 ? text::trIn("tuning panel", "Reset")
                                 : text::trIn("tuning panel", "Choose");
  const std::vector<Prompt> pad{{tr("D-pad"), text::trIn("tuning panel", "Adjust")},
                                {game::labelOf(Control::padRb), choose}};
  const std::vector<Prompt> keys{
      {game::labelOf(Control::c), text::trIn("tuning panel", "Copy")},
      {game::labelOf(Control::enter), choose},
      {game::labelOf(Control::tab), hasArrows_ ? tr("Arrows to cat") : tr("Arrows to panel")}};
  drawPrompts(painter, area.centre(), Align::centre, onPad ? pad : keys, area.width);
}

} // namespace pcat::ui
