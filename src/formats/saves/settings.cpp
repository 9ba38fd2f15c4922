#include "formats/saves/settings.hpp"

#include "formats/saves/toml_file.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

namespace pcat::formats {
namespace {

constexpr int kSettingsFormat = 1;

struct Number {
  std::string_view key;
  int Settings::*field;
  int min;
  int max;
};

struct Flag {
  std::string_view key;
  bool Settings::*field;
};

struct Word {
  std::string_view key;
  std::string Settings::*field;
};

struct Bindings {
  std::string_view key;
  BindingNames Settings::*field;
};

// Reading, writing and merging all follow these tables, so a new setting is one row.
constexpr Number kNumbers[] = {{"music_volume", &Settings::musicVolume, 0, 100},
                               {"effects_volume", &Settings::effectsVolume, 0, 100},
                               {"dead_zone", &Settings::deadZone, 5, 90},
                               {"game_speed", &Settings::gameSpeed, 50, 100},
                               {"air_jumps", &Settings::airJumps, 0, 9},
                               {"coat", &Settings::coat, 0, 6}};

constexpr Flag kFlags[] = {{"fullscreen", &Settings::fullscreen},
                           {"vsync", &Settings::vsync},
                           {"timer", &Settings::timer},
                           {"ghost", &Settings::ghost},
                           {"invincible", &Settings::invincible},
                           {"reduced_motion", &Settings::reducedMotion},
                           {"high_contrast", &Settings::highContrast},
                           {"rumble", &Settings::rumble},
                           {"keys_by_letter", &Settings::keysByLetter},
                           {"pad_by_number", &Settings::padByNumber}};

constexpr Word kWords[] = {{"language", &Settings::language}};

constexpr Bindings kBindings[] = {{"keys", &Settings::keys}, {"pad", &Settings::pad}};

BindingNames readBindings(const TomlFile& file, std::string_view key) {
  BindingNames bindings;
  for (const auto& [action, list] : file.table(file.root().get(key))) {
    std::vector<std::string> names;
    for (const toml::node& name : file.array(&list))
      names.push_back(file.text(&name));
    bindings[percentDecoded(action.str())] = std::move(names);
  }
  return bindings;
}

std::string writeBindings(const BindingNames& bindings) {
  std::string text;
  for (const auto& [action, names] : bindings) {
    std::string list;
    for (const std::string& name : names)
      list += (list.empty() ? "" : ", ") + tomlString(name);
    text += fmt::format("{} = [{}]\n", tomlString(action), list);
  }
  return text;
}

// toml++ forgets the quotes round some keys, such as one with an apostrophe. So it writes only the
// single values here.

std::string pairAsToml(const toml::key& key, const toml::node& value);

std::string valueAsToml(const toml::node& value) {
  std::vector<std::string> parts;
  if (const toml::array* list = value.as_array()) {
    for (const toml::node& item : *list)
      parts.push_back(valueAsToml(item));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const toml::table* table = value.as_table()) {
    for (const auto& [key, entry] : *table)
      parts.push_back(pairAsToml(key, entry));
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }
  std::ostringstream text;
  text << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
  return text.str();
}

std::string keyAsToml(const toml::key& key) {
  const std::string name{key.str()};
  const bool plain = !name.empty() &&
                     lowercase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
                         std::string::npos;
  return plain ? name : valueAsToml(toml::value<std::string>{name});
}

std::string pairAsToml(const toml::key& key, const toml::node& value) {
  return keyAsToml(key) + " = " + valueAsToml(value);
}

void keepUnknownKeys(const TomlFile& file, Settings& settings) {
  toml::table unknown = file.root();
  unknown.erase("format");
  const auto eraseKnown = [&](const auto& table) {
    for (const auto& row : table)
      unknown.erase(row.key);
  };
  eraseKnown(kNumbers);
  eraseKnown(kFlags);
  eraseKnown(kWords);
  eraseKnown(kBindings);
  if (unknown.empty())
    return;
  for (const auto& [key, value] : unknown)
    settings.unknownKeys.emplace_back(key.str());
  // A section takes all the lines after it, so the sections come last.
  for (const auto& [key, value] : unknown)
    if (!value.is_table())
      settings.unknownToml += pairAsToml(key, value) + '\n';
  for (const auto& [key, value] : unknown) {
    if (const toml::table* section = value.as_table()) {
      settings.unknownToml += "\n[" + keyAsToml(key) + "]\n";
      for (const auto& [name, entry] : *section)
        settings.unknownToml += pairAsToml(name, entry) + '\n';
    }
  }
}

/// Each value is saved on one line, which can pass a limit that it kept to over several.
void refuseIfUnsavable(const Settings& settings, std::string_view file) {
  try {
    const TomlFile saved(writeSettings(settings), file, kSettingsFormat);
  } catch (const InputError&) {
    throw InputError(file, 0, "a value has too many dots to be saved on one line");
  }
}

} // namespace

Settings parseSettings(std::string_view text, std::string_view file) {
  const TomlFile toml(text, file, kSettingsFormat);
  Settings settings;
  for (const auto& [key, field] : kBindings)
    settings.*field = readBindings(toml, key);
  // A file that has bindings, and does not say how they are meant, is from pcat 0.1.
  settings.keysByLetter = !settings.keys.empty();
  settings.padByNumber = !settings.pad.empty();
  for (const auto& [key, field, min, max] : kNumbers)
    settings.*field = std::clamp(toml.number(toml.root().get(key), settings.*field), min, max);
  for (const auto& [key, field] : kFlags)
    settings.*field = toml.flag(toml.root().get(key), settings.*field);
  for (const auto& [key, field] : kWords)
    if (const toml::node* word = toml.root().get(key))
      settings.*field = toml.text(word);
  keepUnknownKeys(toml, settings);
  refuseIfUnsavable(settings, file);
  return settings;
}

std::string writeSettings(const Settings& settings) {
  std::string text = fmt::format("# Settings of pcat. What is left out keeps its default.\n"
                                 "format = {}\n\n",
                                 kSettingsFormat);
  for (const auto& [key, field, min, max] : kNumbers)
    text += fmt::format("{} = {} # {} to {}\n", key, settings.*field, min, max);
  for (const auto& [key, field] : kFlags)
    text += fmt::format("{} = {}\n", key, settings.*field);
  for (const auto& [key, field] : kWords)
    text += fmt::format("{} = {}\n", key, tomlString(settings.*field));
  text += settings.unknownToml;
  for (const auto& [key, field] : kBindings)
    text += fmt::format("\n[{}]\n{}", key, writeBindings(settings.*field));
  return text;
}

Settings withChanges(Settings stored, const Settings& before, const Settings& after) {
  const auto carryOver = [&](const auto& table) {
    for (const auto& row : table)
      if (after.*row.field != before.*row.field)
        stored.*row.field = after.*row.field;
  };
  carryOver(kNumbers);
  carryOver(kFlags);
  carryOver(kWords);
  carryOver(kBindings);
  return stored;
}

} // namespace pcat::formats
