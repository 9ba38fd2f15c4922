#include "ui/tuning/tuning_panel.hpp"

#include "game/tweaks.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <fmt/core.h>

#include <cstdio>

namespace pcat::ui {
namespace {

using game::Control;

constexpr double kWidth = 440;
constexpr double kMargin = 16;
constexpr auto kDebounce = std::chrono::milliseconds{200};

bool isArrow(Control control) {
  return (control >= Control::left && control <= Control::down) || control >= Control::dpadLeft;
}

} // namespace

TuningPanel::TuningPanel(Context context) : context_(std::move(context)) {
  sheet_.set(context_.changes);
  react(std::nullopt);
}

bool TuningPanel::takes(Control control) const {
  if (isArrow(control))
    return hasArrows_;
  // A key that the player has chosen for something else goes on doing that.
  return context_.bindings.isSpare(control) &&
         (control == Control::tab || control == Control::c || control == Control::enter ||
          control == Control::padRb || control == Control::pageUp || control == Control::pageDown);
}

void TuningPanel::press(Control control) {
  if (control == Control::tab)
    hasArrows_ = !hasArrows_;
  else if (control == Control::c)
    copyLines();
  else if (const auto key =
               control == Control::padRb ? game::MenuKey::confirm : game::menuKeyOf(control))
    react(list_.press(*key));
}

bool TuningPanel::point(const Pointer& pointer) {
  react(list_.point(pointer));
  return card_.contains(pointer.at);
}

bool TuningPanel::update(const game::Run& run, game::Duration elapsed) {
  if (listedCollisionView_ != context_.collisionView)
    react(std::nullopt);
  if (level_ != run.sharedLevel() || tuning_ != run.tuning()) {
    level_ = run.sharedLevel();
    tuning_ = run.tuning();
    arc_ = game::jumpArc(tuning_);
    verdict_.reset();
    job_.cancel();
    if (!level_->goals().empty())
      job_.ask({level_, tuning_, startWorld(*level_, tuning_)}, kDebounce);
    return true;
  }
  std::optional<solver::Result> answer = job_.answer();
  const bool answered = answer.has_value();
  if (answered)
    verdict_ = std::move(answer);
  return list_.update(elapsed) || answered;
}

Rect TuningPanel::place(const Rect& screen, Point cat) {
  const double taken = kWidth + kMargin;
  if (!list_.sliding() && (onLeft_ ? cat.x : screen.width - cat.x) < taken + kMargin)
    onLeft_ = !onLeft_;
  card_ = {onLeft_ ? kMargin : screen.width - taken, kMargin, kWidth, screen.height - 2 * kMargin};
  list_.place({card_.left + 10, card_.top + 108, kWidth - 28, card_.height - 228});
  return {onLeft_ ? taken : 0, 0, screen.width - taken, screen.height};
}

void TuningPanel::draw(const Painter& painter, bool onPad) const {
  const double left = card_.left + 20;
  const double width = kWidth - 40;
  drawCard(painter, card_, 20);
  painter.text("Tuning", {left, card_.top + 32}, {.size = 28, .colour = kInk});
  painter.text(arc_.lands
                   ? fmt::format("Jump: {:.1f} tiles high, {:.1f} far", arc_.height, arc_.reach)
                   : "Jump: over ten seconds long",
               {left + width, card_.top + 34}, {.size = 17, .colour = kInk, .align = Align::right});
  drawVerdict(painter, {left - 6, card_.top + 58, width + 12, 42});

  list_.draw(painter);
  painter.paragraph(list_.help(), {left, card_.bottom() - 108}, width,
                    {.size = 15, .colour = kMuted}, 3);
  const Point foot{card_.centre().x, card_.bottom() - 31};
  if (onPad)
    drawPrompts(painter, foot, Align::centre, {{"D-pad", "Adjust"}, {"Pad RB", "Choose"}});
  else
    drawPrompts(painter, foot, Align::centre,
                {{"C", "Copy"}, {"Enter", "Reset"}, {"Tab", hasArrows_ ? "Cat" : "Panel"}});
}

std::vector<Vec> TuningPanel::arcFrom(const Cat& cat) const {
  std::vector<Vec> path;
  if (cat.form == Form::walk)
    for (const Vec offset : arc_.path)
      path.push_back(cat.centre() + Vec{offset.x * cat.facing, offset.y});
  return path;
}

const std::vector<bool>* TuningPanel::reached() const {
  return verdict_ && verdict_->verdict == solver::Verdict::noRoute ? &verdict_->reached : nullptr;
}

game::MenuItems TuningPanel::items() {
  game::MenuItems rows{
      presetItem(),
      game::button(
          "Copy the changed lines", [this] { copyLines(); },
          "Puts them on the clipboard and prints them, ready to paste into config.hpp."),
      game::toggle("Collision view", context_.collisionView,
                   "Shows the shapes that the cat collides with.")};
  std::string_view section;
  for (const Constant& constant : constants()) {
    if (constant.section != section)
      rows.push_back({.label = std::string(constant.section)});
    section = constant.section;
    rows.push_back(sliderFor(constant));
  }
  return rows;
}

game::MenuItem TuningPanel::presetItem() {
  const std::vector<game::Preset>& presets = game::presets();
  const auto count = static_cast<int>(presets.size());
  int now = 0;
  while (now < count && presets[now].sheet() != sheet_)
    ++now;
  const auto turn = [this, now, count](int by) {
    sheet_ = game::presets()[now == count ? 0 : (now + by + count) % count].sheet();
  };
  return {.label = "Preset",
          .value = std::string(now < count ? presets[now].name : "Your own"),
          .help = "A whole set of constants at once. The other keys still move the cat.",
          .choose = [this] { sheet_ = {}; },
          .adjust = turn};
}

game::MenuItem TuningPanel::sliderFor(const Constant& constant) {
  TuningSheet& sheet = sheet_;
  const double value = sheet.get(constant);
  const std::string unit =
      constant.whole() || constant.unit == "ratio" ? "" : " " + std::string(constant.unit);
  const auto set = [&sheet, &constant](double to) { sheet.set(constant, to); };
  return {.label = std::string(constant.name),
          .value = fmt::format("{}{:.6g}", value != constant.value ? "• " : "", value),
          .help = fmt::format("{} (As built: {}{}.)", constant.meaning, constant.value, unit),
          .level = game::sliderPosition(constant, value),
          .choose = [set, &constant] { set(constant.value); },
          .adjust = [set, &constant, value](int by) { set(game::nudged(constant, value, by)); },
          .slide = [set, &constant](float level) { set(game::sliderValue(constant, level)); }};
}

void TuningPanel::copyLines() {
  const std::string lines = game::changedLines(sheet_);
  if (lines.empty())
    return context_.toasts.tell("Nothing differs from config.hpp yet");
  std::fputs(lines.c_str(), stdout);
  std::fflush(stdout);
  sf::Clipboard::setString(sf::String::fromUtf8(lines.begin(), lines.end()));
  context_.toasts.tell("Copied: paste over the same lines in config.hpp");
}

void TuningPanel::react(MenuList::Sound sound) {
  if (sound)
    context_.playSound(*sound);
  listedCollisionView_ = context_.collisionView;
  context_.changes.clear();
  for (const Constant& constant : constants())
    if (sheet_.get(constant) != constant.value)
      context_.changes.push_back({&constant, sheet_.get(constant)});
  list_.menu.setItems(items());
}

void TuningPanel::drawVerdict(const Painter& painter, const Rect& area) const {
  const bool won = verdict_ && verdict_->verdict == solver::Verdict::won;
  const bool lost = verdict_ && verdict_->verdict == solver::Verdict::noRoute;
  std::string text = level_ && level_->goals().empty() ? "This level has no goal to reach"
                                                       : "Can it still be won? Searching…";
  if (won)
    text = fmt::format("Can be won, in {:.1f} s",
                       static_cast<double>(verdict_->ticks) / kTicksPerSecond);
  else if (verdict_)
    text = fmt::format("{}: got to column {}, row {}", lost ? "No route found" : "Out of time",
                       verdict_->closest.column + 1, verdict_->closest.row + 1);

  painter.canvas.roundedRect(area, 14, won ? kTeal : lost ? view::darker(kCoral, 0.2) : kMuted);
  const Point mark{area.left + 24, area.centre().y};
  if (won)
    drawTick(painter, mark, 18, kCream);
  else if (lost)
    drawCross(painter, mark, 18, kCream);
  else
    painter.text("?", mark, {.size = 22, .align = Align::centre});
  painter.label(text, mark + Point{22, 0}, area.width - 54, {.size = 17});
}

} // namespace pcat::ui
