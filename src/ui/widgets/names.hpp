#pragma once

#include "game/progress/medals.hpp"
#include "game/run/course.hpp"

// What things are called in the player's language.
namespace pcat::ui {

std::string worldName(Theme theme);
/// The world, and whether it is night there.
std::string placeName(const LevelInfo& info);

/// "Whole game", or the name of its world.
std::string speedrunName(const game::Speedrun& speedrun);

/// How far behind or ahead of a best time, such as "+0:01.50".
std::string gapText(Tick behind);

std::string livesLostText(int deaths);
std::string coatName(int coat);
std::string medalName(game::Medal medal);
std::string levelName(const game::Course& course);

/// With its author, if it has one.
std::string packName(const formats::Pack& pack);

/// A best time that was set before the level or the constants changed.
std::string earlierTimeText(Tick time);

/// A hint or an idea from the course's level. Only a built-in level's text is translated: a
/// player's own level says just what its file says.
std::string levelText(const game::Course& course, const std::string& text);

} // namespace pcat::ui
