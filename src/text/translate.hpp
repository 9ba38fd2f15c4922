#pragma once

// Everything that a player reads in the window comes from one of these functions. The English is
// the key, as in gettext, and xgettext finds it in the source.
//
//   tr("Paused")
//   tr("{level} is won in {time}.", {{"level", name}, {"time", clock}})
//   trPlural("{count} fish is left.", "{count} fish are left.", left)
//   trIn("key", "Left")
//   constexpr Message kNames[] = {mark("Garden"), mark("Attic")};   and later   tr(kNames[i])
//
// Write whole sentences with placeholders, and never add pieces together: other languages put the
// words in another order.

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::text {

/// English that is fixed at compile time. Text made while running would be in no catalogue.
struct Literal {
  consteval Literal(const char* literal) : text(literal) {}

  std::string_view text;
};

/// A message that is kept in a table, to be translated when it is shown.
struct Message {
  std::string_view context;
  std::string_view english;
};

constexpr Message mark(Literal english) { return {"", english.text}; }
constexpr Message markIn(Literal context, Literal english) { return {context.text, english.text}; }

/// What stands for `{name}` in a message.
struct Argument {
  Argument(std::string_view placeholder, std::string_view words)
      : name(placeholder), value(words) {}
  Argument(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(std::to_string(number)) {}

  std::string name;
  std::string value;
};

using Arguments = std::vector<Argument>;

std::string tr(Literal english, const Arguments& arguments = {});
std::string tr(Message message, const Arguments& arguments = {});

/// For English that has several meanings. `context` tells the translator which one this is.
std::string trIn(Literal context, Literal english, const Arguments& arguments = {});

/// The form that suits `count`, which also fills `{count}`.
std::string trPlural(Literal one, Literal many, std::int64_t count, Arguments arguments = {});

/// For English that the game keeps as data: the names and hints of built-in levels, and the
/// meanings of constants. What the catalogue lacks comes back as it is.
std::string trData(std::string_view english);

/// `pattern` with its placeholders filled. Braces that name no argument stay, and so do any within
/// a value.
std::string fill(std::string_view pattern, const Arguments& arguments);

} // namespace pcat::text
