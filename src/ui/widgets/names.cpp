#include "ui/widgets/names.hpp"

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

std::string earlierTimeText(Tick time) {
  return text::tr("Earlier version: {time}", {{"time", game::clockText(time)}});
}

std::string levelText(const game::Course& course, const std::string& text) {
  return course.kind == game::Course::Kind::campaign ? text::trData(text) : text;
}

} // namespace pcat::ui
