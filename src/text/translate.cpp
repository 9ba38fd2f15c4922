#include "text/translate.hpp"

#include "text/catalogue.hpp"

#include <algorithm>

namespace pcat::text {

std::string tr(Literal english, const Arguments& arguments) { return tr(mark(english), arguments); }

std::string tr(Message message, const Arguments& arguments) {
  const auto catalogue = installedCatalogue();
  const auto translation = catalogue->find(message.context, message.english);
  return fill(translation.value_or(message.english), arguments);
}

std::string trIn(Literal context, Literal english, const Arguments& arguments) {
  return tr(markIn(context, english), arguments);
}

std::string trPlural(Literal one, Literal many, std::int64_t count, Arguments arguments) {
  const std::string_view english = Catalogue::englishPlural(count) == 0 ? one.text : many.text;
  arguments.emplace_back("count", count);
  return fill(installedCatalogue()->findPlural(one.text, count).value_or(english), arguments);
}

std::string trData(std::string_view english) { return tr(Message{.english = english}); }

std::string fill(std::string_view pattern, const Arguments& arguments) {
  const auto comesNext = [&](const Argument& argument) {
    return pattern.starts_with('{') && pattern.substr(1).starts_with(argument.name + '}');
  };
  std::string filled;
  while (!pattern.empty()) {
    const auto argument = std::find_if(arguments.begin(), arguments.end(), comesNext);
    if (argument == arguments.end()) {
      filled += pattern.front();
      pattern.remove_prefix(1);
    } else {
      filled += argument->value;
      pattern.remove_prefix(argument->name.size() + 2);
    }
  }
  return filled;
}

} // namespace pcat::text
