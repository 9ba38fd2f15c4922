#include "formats/tiled/solidity.hpp"

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

using Words = std::initializer_list<std::string_view>;

/// These count anywhere in a class, in the name of a property that is true, or in the value of a
/// property such as "type".
constexpr std::pair<std::string_view, Solidity> kWords[] = {
    {"oneway", Solidity::oneWay},  {"jumpthr", Solidity::oneWay}, // -ough, or -u.
    {"dropthr", Solidity::oneWay}, {"semisolid", Solidity::oneWay}, {"sensor", Solidity::air},
    {"ladder", Solidity::air},     {"nonsolid", Solidity::air},     {"notsolid", Solidity::air},
    {"nocolli", Solidity::air},    {"noncolli", Solidity::air}, // -de, or -sion.
};

bool isOneOf(std::string_view text, Words words) { return std::ranges::count(words, text) > 0; }

bool isTrue(std::string_view value) {
  // A property with no value is a flag.
  return isOneOf(lowercase(trimmed(value)), {"true", "yes", "on", "1", ""});
}

bool isFalse(std::string_view value) {
  return isOneOf(lowercase(trimmed(value)), {"false", "no", "off", "0", "none"});
}

/// "nez:isSolid" and "physics.solid" both give "solid".
std::string plainKey(std::string_view key) {
  std::string name = lettersOf(key.substr(key.find_last_of(":.") + 1));
  for (const std::string_view verb : {"is", "has", "can"})
    if (name.starts_with(verb))
      return name.substr(verb.size());
  return name;
}

/// Only whole names count, since "collidesWithEnemies" says nothing about the player.
bool asksIfSolid(std::string_view name) {
  return isOneOf(name, {"solid", "collide", "collides", "collidable", "collideable", "colliding",
                        "collider", "collision", "collisions"});
}

bool namesAKind(std::string_view name) {
  return name.ends_with("type") || isOneOf(name, {"class", "kind", "tag", "tags", "platform"});
}

Solidity solidityOfWords(std::string_view text) {
  const std::string letters = lettersOf(text);
  Solidity said = Solidity::solid;
  for (const auto& [word, solidity] : kWords)
    if (letters.find(word) != std::string::npos)
      said = std::max(said, solidity);
  return said;
}

Solidity solidityOf(const Property& property) {
  const std::string name = plainKey(property.key);
  if (asksIfSolid(name) && isFalse(property.value))
    return Solidity::air;
  if (asksIfSolid(name) || namesAKind(name))
    return solidityOfWords(property.value);
  return isTrue(property.value) ? solidityOfWords(name) : Solidity::solid;
}

} // namespace

Solidity solidityOf(std::string_view className, const Properties& properties) {
  Solidity said = solidityOfWords(className);
  for (const Property& property : properties)
    said = std::max(said, solidityOf(property));
  return said;
}

bool isCalledSlope(std::string_view className, const Properties& properties) {
  const auto hasWord = [](std::string_view text) {
    return lettersOf(text).find("slope") != std::string::npos;
  };
  return hasWord(className) || std::ranges::any_of(properties, [&](const Property& property) {
           return hasWord(property.key) && !isFalse(property.value);
         });
}

std::string lettersOf(std::string_view name) {
  std::string letters = lowercase(name);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

} // namespace pcat::formats::tiled
