#pragma once

#include "ui/menus/menus.hpp"
#include "ui/menus/title_backdrop.hpp"
#include "ui/screen/screen_stack.hpp"
#include "ui/shell/game_state.hpp"
#include "ui/workshop/library.hpp"
#include "view/story/story.hpp"

namespace pcat::ui {

/// Makes the screens, gives each what it uses, and puts them on the stack.
class Router : public Navigator {
public:
  Router(GameState& state, ScreenStack& screens) : state_(state), screens_(screens) {}

  // These replace all that is on the screen, with no wipe.
  void showTitle();
  void showCourse(game::Course course);
  void showEditor(const std::string& level);

  void open(Page page) override;
  void openPause(CurrentRun& run) override;
  void openResults(CurrentRun& run) override;
  void close() override { screens_.close(); }
  void goTo(game::Course course) override;
  void goToEndless() override;
  void goToCampaign() override;
  void goOnWith(const formats::SharedPack& pack, const game::Speedrun& speedrun) override;
  void goOnFrom(const game::Course& course) override;
  void skip(const game::Course& course) override;
  void goBackFrom(const game::Course& course) override;
  void openPack(const std::filesystem::path& path) override;
  void goToEditor(const std::string& level) override;
  void goBackFromEditor(const std::filesystem::path& file) override;
  void quit() override { quitting_ = true; }

  bool quitting() const { return quitting_; }

private:
  MenuContext menuContext();
  SharedScreen make(Page page);
  SharedScreen levelSelect(const formats::SharedPack& pack, int focus);
  void showAlone(SharedScreen screen);
  void tell(view::Chapter chapter, std::function<void()> then);
  void goToBed(std::function<void()> then);
  void showEnding();
  int levelToContinue() const;

  // In router_workshop.cpp.
  Workshop workshop();
  Library library();
  SharedScreen editorOf(const std::string& level);

  GameState& state_;
  ScreenStack& screens_;
  std::shared_ptr<TitleBackdrop> backdrop_; ///< Null while a level is on the screen.
  bool quitting_ = false;
};

} // namespace pcat::ui
