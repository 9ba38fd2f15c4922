#include "ui/editor/editor_screen.hpp"

#include "editor/draft/draft_text.hpp"
#include "editor/files/new_levels.hpp"
#include "formats/level/level_build.hpp"
#include "game/progress/medals.hpp"
#include "ui/editor/marks.hpp"
#include "ui/editor/minimap.hpp"
#include "ui/editor/palette.hpp"
#include "ui/editor/settings_menus.hpp"
#include "ui/screen/preferences.hpp"

#include <utility>

namespace pcat::ui {

using game::Control;
using game::Icon;
using text::tr;

EditorScreen::EditorScreen(EditorContext context, std::unique_ptr<editor::Document> document)
    : context_(std::move(context)), desk_(std::move(document)),
      hand_({.desk = desk_,
             .toolbar = toolbar_,
             .edges = edges_,
             .findings = findings_,
             .controls = controls(),
             .pads = context_.pads,
             .pressButton = [this](const Toolbar::Button& button) { pressButton(button); },
             .openSettings =
                 [this](CellPos cell) { openSettingsAt(workshop_, desk_.history(), cell); }}) {
  desk_.viewport.follow(desk_.draft());
  desk_.viewport.show(view_.level().start());
}

std::string EditorScreen::title() const {
  const text::Arguments file{
      {"file", formats::printable(desk_.document->file().filename().string())}};
  if (playing_)
    return tr("Testing {file}", file);
  return desk_.document->edited() ? tr("Editing {file} (unsaved)", file)
                                  : tr("Editing {file}", file);
}

// ---- Input

bool EditorScreen::press(Control control) {
  if (playing_) {
    playing_->press(control);
    return playing_->over();
  }
  if (hand_.press(control))
    return true;
  if (control == Control::escape && edges_.held()) {
    edges_.cancel();
  } else if (control == Control::escape && desk_.bench.cancel()) {
    workshop_.menus.speaker.play(audio::Cue::menuBack);
  } else if (control >= Control::digit0 && control <= Control::digit9) {
    const int digit = static_cast<int>(control) - static_cast<int>(Control::digit0);
    pressButton({.slot = (digit + 9) % 10});
  } else if (const std::optional<Command> command = commandOf(control, controls())) {
    perform(*command);
  } else {
    return false;
  }
  return true;
}

void EditorScreen::point(const Pointer& pointer) {
  if (!playing_)
    return hand_.point(pointer);
  desk_.pointer = pointer.at;
  playing_->point(pointer);
}

bool EditorScreen::repeats(Control control) const {
  return !playing_ && control >= Control::dpadLeft;
}

void EditorScreen::interrupt() { hand_.letGo(); }

/// What a menu has changed becomes one step of undo.
void EditorScreen::activate() {
  desk_.history().commit();
  onTop_ = true;
}

bool EditorScreen::mayQuit() {
  if (onTop_)
    settle();
  desk_.history().commit();
  return saving_.mayQuit();
}

// ---- Commands

void EditorScreen::pressButton(const Toolbar::Button& button) {
  if (!button.slot)
    return perform(button.command);
  settle();
  desk_.take(editor::Piece{desk_.slots[*button.slot]});
  workshop_.menus.speaker.play(audio::Cue::menuMove);
}

/// Leaves nothing half done in the draft.
void EditorScreen::settle() {
  edges_.letGo();
  desk_.bench.release();
  if (desk_.bench.holdsClip())
    desk_.bench.cancel();
  hand_.letGo();
}

void EditorScreen::perform(Command command) {
  editor::Workbench& bench = desk_.bench;
  const bool keepsStroke = command == Command::mirror || command == Command::undo ||
                           (command >= Command::zoomIn && command <= Command::findings);
  if (!keepsStroke || edges_.held())
    settle();
  workshop_.menus.speaker.play(toolbar_.enabled(command) ? audio::Cue::menuMove
                                                         : audio::Cue::denied);

  using enum Command;
  switch (command) {
  case brush:
  case ground:
  case line:
  case rectangle:
  case fill:
  case eraser:
  case pick:
  case select:
  case link:
  case settings:
    return bench.take(static_cast<editor::Tool>(command));
  case menu:
    return openMenu();
  case undo:
    return bench.undo();
  case redo:
    return bench.redo();
  case save:
    return saving_.save();
  case level:
    return openLevelSettings(workshop_, *desk_.document);
  case palette:
    return workshop_.open(makePalette(workshop_.menus, desk_, view_.level().info().theme));
  case play:
  case playHere:
    return startPlaying(command == playHere ? std::optional{desk_.pointedCell()} : std::nullopt);
  case zoomIn:
  case zoomOut:
    return desk_.viewport.zoom(command == zoomIn ? 1 : -1, desk_.viewport.screen().centre());
  case findCat:
    return desk_.viewport.show(view_.level().start());
  case arc:
    desk_.showsArc = !desk_.showsArc;
    return;
  case Command::findings:
    desk_.showsFindings = !desk_.showsFindings;
    return;
  case copy:
    return copySelection();
  case cut:
    copySelection();
    return bench.deleteSelection();
  case paste:
    return pasteClip();
  case mirror:
    return bench.mirror();
  case remove:
    return bench.deleteSelection();
  case selectAll:
    return bench.selectAll();
  case previousPiece:
  case nextPiece:
    return turnPiece(command == nextPiece ? 1 : -1);
  case previousTool:
  case nextTool:
    return turnTool(command == nextTool ? 1 : -1);
  }
}

void EditorScreen::turnPiece(int by) {
  const auto count = std::ssize(desk_.slots);
  const auto slot = std::ranges::find(desk_.slots, desk_.bench.piece()) - desk_.slots.begin();
  desk_.bench.take(desk_.slots[(slot + by + count) % count]);
}

void EditorScreen::turnTool(int by) {
  const int tool = (static_cast<int>(desk_.bench.tool()) + by + kTools) % kTools;
  desk_.bench.take(static_cast<editor::Tool>(tool));
}

/// A clip goes by the system's clipboard, in the level format, and so from one level to another.
void EditorScreen::copySelection() {
  if (const std::optional<editor::Draft> clip = desk_.bench.copy())
    workshop_.clipboard.write(formats::writeLevelText(textOf(*clip)));
  else
    workshop_.toasts.tell(tr("Select something first. The menu can copy the whole level."));
}

void EditorScreen::pasteClip() {
  const std::string pasted = editor::withoutFences(workshop_.clipboard.read());
  workshop_.attempt([&] {
    const formats::LevelText clip = formats::parseLevelText(pasted, tr("The clipboard"));
    formats::checkValues(clip);
    desk_.bench.hold(editor::draftOf(clip));
  });
}

void EditorScreen::openMenu() {
  const auto row = [this](Icon icon, Command command) {
    return workshop_.closingButton(icon, nameOf(command), [this, command] { perform(command); });
  };
  const auto leave = [this] {
    saving_.leave([this] { workshop_.menus.navigator.goBackFromEditor(desk_.document->file()); });
  };
  const auto items = [this, row, leave] {
    return game::MenuItems{workshop_.closingButton(Icon::pencil, tr("Keep editing"), [] {}),
                           row(Icon::save, Command::save),
                           row(Icon::gear, Command::level),
                           row(Icon::play, Command::playHere),
                           row(Icon::paste, Command::paste),
                           workshop_.closingButton(Icon::send, tr("Copy the level as text"),
                                                   [this] { saving_.copyAsText(); }),
                           workshop_.closingButton(Icon::home, tr("Leave the editor"), leave)};
  };
  workshop_.show({.title = tr("Editor"), .items = items, .width = 520, .help = false});
}

// ---- Playing

void EditorScreen::startPlaying(std::optional<CellPos> from) {
  desk_.bench.cancel();
  const editor::Draft draft = from ? startingAt(desk_.draft(), *from) : desk_.draft();
  playing_.emplace(context_, *editor::previewOf(desk_.document->textToPlay(draft)).level);
}

/// The view stays where it was, unless the cat has left it.
void EditorScreen::stopPlaying() {
  if (!playing_)
    return;
  const World& world = playing_->run().world();
  if (world.status == Status::won)
    workshop_.toasts.tell(
        tr("You won it in {time}.", {{"time", game::clockText(playing_->run().ticks())}}));
  const CellPos cat = desk_.draft().area().nearest(cellPosOf(world.cat.centre()));
  if (!desk_.viewport.screen().grown(-60).contains(desk_.viewport.rectOf(cat).centre()))
    desk_.viewport.show(cat);
  desk_.trail = playing_->path();
  playing_.reset();
}

// ---- Time

bool EditorScreen::update(const Frame& frame) {
  onTop_ = frame.onTop;
  desk_.viewport.resize(frame.window);
  bool changed = saving_.update(frame.elapsed, onTop_ && !playing_ && !desk_.bench.anchor());
  if (changed)
    desk_.bench.cancel();
  if (playing_) {
    playing_->update(frame);
    if (!playing_->over())
      return frame.focused;
    stopPlaying();
    changed = true;
  }

  const double seconds = game::toSeconds(frame.elapsed);
  changed |= onTop_ && frame.focused && hand_.update(seconds);
  changed |= followDraft();
  changed |= sparks_.update(desk_, workshop_.menus.speaker, seconds);
  changed |= findings_.update();
  toolbar_.layOut();
  return changed;
}

bool EditorScreen::followDraft() {
  const editor::Draft& draft = desk_.draft();
  desk_.viewport.follow(draft);
  const bool rebuilt = view_.update();
  if (const CellPos shift = view_.origin() - std::exchange(trailOrigin_, view_.origin());
      shift != CellPos{})
    for (Vec& place : desk_.trail)
      place = place + shift.box().corner();
  const CellPos pointed = desk_.pointedCell();
  view_.dress(viewOptionsOf(workshop_.menus.settings), pointed,
              controls().expand(draft.detailsAt(pointed).words));
  return rebuilt;
}

// ---- The picture

void EditorScreen::draw(const DrawTarget& target) const {
  if (playing_)
    return playing_->draw(target);
  const bool pointing = onTop_ && hand_.onLevel();
  const std::vector<Vec> arc =
      desk_.showsArc && pointing ? arcFromPointer(desk_, view_) : std::vector<Vec>{};
  view_.draw(target, desk_.viewport,
             {.arc = arc, .route = desk_.trail, .reached = findings_.reached()});
  {
    const Painter painter{target};
    drawGridLines(painter, desk_);
    drawUnseenPieces(painter, desk_, view_);
    drawTrail(painter, desk_, view_);
    edges_.draw(painter);
    drawLinks(painter, desk_, view_);
    findings_.drawMarks(painter);
    drawTargets(painter, desk_);
    if (pointing)
      drawCursor(painter, desk_);
    if (!workshop_.menus.settings.reducedMotion)
      sparks_.draw(painter, desk_.viewport);
  }
  if (!onTop_)
    return;
  {
    const Painter painter{target};
    toolbar_.draw(painter);
    findings_.drawCard(painter);
    drawMinimap(painter, desk_, view_.level().info().theme);
  }
  const Painter painter{target};
  toolbar_.drawTip(painter);
  if (controls().onPad())
    drawPadPointer(painter, desk_.pointer);
}

} // namespace pcat::ui
