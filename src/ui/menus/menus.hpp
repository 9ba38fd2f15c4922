#pragma once

#include "ui/menus/menu_screen.hpp"
#include "ui/screen/preferences.hpp"
#include "ui/widgets/toasts.hpp"

// Each menu's class is private to its file. What a menu is given here is all that it can touch, and
// must outlive it.
namespace pcat::ui {

using SharedScreen = std::shared_ptr<Screen>;

SharedScreen makeTitle(const MenuContext& context, const formats::Saves& saves);

/// `showWorld` is told the world of the level in focus.
SharedScreen makeLevelSelect(const MenuContext& context, const formats::SharedPack& pack,
                             const formats::Progress& progress, int focus,
                             std::function<void(Theme)> showWorld);

SharedScreen makeSpeedruns(const MenuContext& context, const formats::SharedPack& pack,
                           const formats::Progress& progress);
SharedScreen makeSplits(const MenuContext& context, const formats::SharedPack& pack,
                        const game::Speedrun& speedrun);
SharedScreen makeCoats(const MenuContext& context, const formats::Progress& progress,
                       formats::Settings& settings);

SharedScreen makeReplays(const MenuContext& context, Toasts& toasts,
                         const std::filesystem::path& folder);

SharedScreen makeOptions(const MenuContext& context, Preferences& preferences);
SharedScreen makeAssists(const MenuContext& context, formats::Settings& settings);
SharedScreen makeControlsMenu(const MenuContext& context, game::Device device,
                              game::Bindings& bindings, formats::Settings& settings,
                              Toasts& toasts);

SharedScreen makePause(const MenuContext& context, CurrentRun& run);
SharedScreen makeResults(const MenuContext& context, CurrentRun& run,
                         const formats::Progress& progress);

SharedScreen makeEnding(const MenuContext& context, const formats::Progress& progress);
SharedScreen makeCredits(const MenuContext& context);
SharedScreen makeFontLicence(const MenuContext& context);

} // namespace pcat::ui
