#include "formats/overrides.hpp"
#include "game.hpp"
#include "text_check.hpp"
#include "ui/tuning/readouts.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::test;
using game::Control;
using solver::Changes;
using solver::constantNamed;

namespace {

/// The panel is open, in a level that has its own gravity and jump.
struct PanelGame : Game {
  PanelGame() {
    const Changes own{{&gravity, 500}, {&jump, 300}};
    play({"moon.level", Level{{"@.....G", "#######"}, {.tuning = own}}});
    tap(Control::f1);
  }

  const game::Run& run() { return dynamic_cast<ui::Play&>(shell.top()).session().run(); }

  const Constant& gravity = constantNamed("gravity");
  const Constant& jump = constantNamed("jump_speed");
};

// Presses of Down from the top row.
constexpr int kToHeights = 1;
constexpr int kToSave = 2;
constexpr int kToGravity = 4;

} // namespace

TEST_CASE_METHOD(PanelGame, "the panel starts from a level's own constants, and resets to them",
                 "[panel]") {
  tap(Control::down, kToGravity);
  tap(Control::right);
  CHECK(state.tuningChanges == Changes{{&gravity, 510}});
  CHECK(run().sheet().get(gravity) == 510);
  CHECK(run().sheet().get(jump) == 300);
  tap(Control::enter);
  CHECK(state.tuningChanges.empty());
  CHECK(run().sheet().get(gravity) == 500);
}

TEST_CASE_METHOD(PanelGame, "a pad alone keeps the jump heights while it changes gravity",
                 "[panel]") {
  tap(Control::dpadDown, kToHeights);
  tap(Control::padRb);
  tap(Control::dpadDown, kToGravity - kToHeights);
  tap(Control::dpadRight, 22);
  CHECK(run().sheet().get(gravity) == 720);
  CHECK(run().sheet().get(jump) == 360);
}

TEST_CASE_METHOD(PanelGame, "the jump heights are still kept once the panel is opened again",
                 "[panel]") {
  tap(Control::down, kToHeights);
  tap(Control::enter);
  tap(Control::f1, 2);
  tap(Control::down, kToGravity);
  tap(Control::right, 22);
  CHECK(run().sheet().get(jump) == 360);
}

TEST_CASE_METHOD(PanelGame, "a tuning is saved, and the player told, even if the panel closes",
                 "[panel]") {
  state.tuningChanges = {{&gravity, 900}};
  tap(Control::down, kToSave);
  hold(Control::enter);
  tap(Control::f1);
  const std::filesystem::path file = folder.path() / "data" / "tunings" / "1.tuning";
  CHECK(formats::parseTuningFile(formats::readFile(file), "saved") == state.tuningChanges);
  CHECK_THAT(state.toasts.all().back().text, ContainsSubstring(file.string()));
}

TEST_CASE_METHOD(PanelGame, "a tuning that cannot be saved is not said to be", "[panel]") {
  create_directories(folder.path() / "data");
  std::ofstream{folder.path() / "data" / "tunings"} << "a file, where the folder should be";
  state.tuningChanges = {{&gravity, 900}};
  tap(Control::down, kToSave);
  tap(Control::enter);
  awaitThread([&] { return !state.toasts.all().empty(); });
  CHECK(state.toasts.all().back().problem);
}

#ifdef __linux__
TEST_CASE("every verdict fits the panel at every size, in a wordier language too",
          "[window][panel]") {
  using solver::Verdict;
  const Constant& gravity = constantNamed("gravity");
  const bool translated = GENERATE(false, true);
  std::optional<PseudoLanguage> language;
  if (translated)
    language.emplace();

  TextCheck check;
  for (const Verdict verdict : {Verdict::won, Verdict::noRoute, Verdict::outOfTime}) {
    const solver::Result result{.verdict = verdict, .closest = {29'999, 129}};
    const game::Findings findings{
        .level = std::make_shared<solver::Result>(result),
        .campaign = std::vector(70, game::Findings::CampaignLevel{"As the Crow Flies", verdict})};
    const auto draw = [&](const ui::DrawTarget& target) {
      const ui::Painter painter{target};
      ui::drawJumpFigures(painter, {0, 0, ui::kReadoutWidth, 58},
                          {.height = 1250, .reach = 2500, .lands = verdict == Verdict::won});
      ui::drawLevelVerdict(painter, {0, 60, ui::kReadoutWidth, 46}, true, findings);
      ui::drawCampaignVerdict(painter, {0, 110, ui::kReadoutWidth, 48}, findings);
      ui::drawHelp(painter, {0, 160, ui::kReadoutWidth, 96}, "",
                   ui::SliderMarks{gravity, 12'345, solver::Span{10'200, 19'800}}, findings);
    };
    for (const view::Size size : kCheckedSizes)
      CHECK(check.faultsIn(size, draw) == kNoFaults);
  }
}
#endif
