#include "ui/widgets/names.hpp"

#include "game/progress/coats.hpp"
#include "text/translate.hpp"

namespace pcat::ui {

using text::trIn;

std::string worldName(Theme theme) {
  switch (theme) {
  case Theme::garden:
    return trIn("world", "Garden");
  case Theme::rooftops:
    return trIn("world", "Rooftops");
  case Theme::pond:
    return trIn("world", "Frozen Pond");
  case Theme::chimneys:
    return trIn("world", "Chimneys");
  case Theme::attic:
    return trIn("world", "Attic");
  case Theme::laundry:
    return trIn("world", "Laundry");
  case Theme::moon:
    return trIn("world", "Moon");
  }
  return {};
}

std::string placeName(const LevelInfo& info) {
  const std::string world = worldName(info.theme);
  return info.night ? text::tr("{world} by night", {{"world", world}}) : world;
}

std::string speedrunName(const game::Speedrun& speedrun) {
  return speedrun.world ? worldName(*speedrun.world) : text::tr("Whole game");
}

std::string gapText(Tick behind) {
  return (behind < 0 ? "-" : "+") + game::clockText(std::abs(behind));
}

std::string livesLostText(int deaths) {
  return text::trPlural("{count} life lost", "{count} lives lost", deaths);
}

std::string coatName(int coat) {
  using text::markIn;
  static constexpr std::array kNames{markIn("coat", "Soot"),   markIn("coat", "Marmalade"),
                                     markIn("coat", "Tabby"),  markIn("coat", "Cocoa"),
                                     markIn("coat", "Snow"),   markIn("coat", "Midnight"),
                                     markIn("coat", "Sunbeam")};
  static_assert(kNames.size() == game::kStarsForCoat.size());
  return text::tr(kNames.at(coat));
}

std::string medalName(game::Medal medal) {
  switch (medal) {
  case game::Medal::none:
    return trIn("medal", "No medal");
  case game::Medal::bronze:
    return trIn("medal", "Bronze");
  case game::Medal::silver:
    return trIn("medal", "Silver");
  case game::Medal::gold:
    return trIn("medal", "Gold");
  }
  return {};
}

std::string levelName(const game::Course& course) {
  if (course.kind == game::Course::Kind::endless)
    return text::tr("Endless");
  return levelText(course, course.title());
}

std::string packName(const formats::Pack& pack) {
  return formats::printable(
      pack.author.empty()
          ? pack.name
          : text::tr("{pack}, by {author}", {{"pack", pack.name}, {"author", pack.author}}));
}

std::string earlierTimeText(Tick time) {
  return text::tr("Earlier version: {time}", {{"time", game::clockText(time)}});
}

std::string levelText(const game::Course& course, const std::string& text) {
  return course.kind == game::Course::Kind::campaign ? text::trData(text) : text;
}

} // namespace pcat::ui
