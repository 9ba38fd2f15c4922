#include "formats/saves/toml_file.hpp"

#include "formats/newer_version.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <climits>

namespace pcat::formats {
namespace {

constexpr int kMostDots = 200; ///< On one line.
constexpr int kDeepest = 250;  ///< Tables and lists within each other.

int lineOf(const toml::source_region& region) { return static_cast<int>(region.begin.line); }

/// toml++ recurses once for each part of a dotted key, with no limit of its own.
void refuseDeepKeys(std::string_view text, std::string_view file) {
  Lines lines(text, file);
  while (const auto line = lines.next())
    if (std::count(line->begin(), line->end(), '.') > kMostDots)
      lines.fail(fmt::format("a line can hold at most {} dots", kMostDots));
}

/// Keys on several lines can add up to a depth that none has alone.
void refuseDeepValues(const toml::node& value, int depth, std::string_view file) {
  if (depth > kDeepest)
    throw InputError(file, lineOf(value.source()), "a value is nested too deeply");
  if (const toml::array* list = value.as_array())
    for (const toml::node& item : *list)
      refuseDeepValues(item, depth + 1, file);
  if (const toml::table* table = value.as_table())
    for (const auto& [key, entry] : *table)
      refuseDeepValues(entry, depth + 1, file);
}

} // namespace

TomlFile::TomlFile(std::string_view text, std::string_view file, int knownFormat) : file_(file) {
  refuseDeepKeys(text, file);
  try {
    root_ = toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError(file, lineOf(error.source()), error.description());
  }
  refuseDeepValues(root_, 0, file);
  const int version = format();
  if (version < 1)
    throw InputError(file, 0, "the line \"format = 1\" is missing");
  if (version > knownFormat)
    throw NewerVersion(file, lineOf(root_.get("format")->source()), version, knownFormat);
}

const toml::table& TomlFile::table(const toml::node* node) const {
  static const toml::table kEmpty;
  if (node && !node->is_table())
    fail(*node, "a table");
  return node ? *node->as_table() : kEmpty;
}

const toml::array& TomlFile::array(const toml::node* node) const {
  static const toml::array kEmpty;
  if (node && !node->is_array())
    fail(*node, "a list in square brackets");
  return node ? *node->as_array() : kEmpty;
}

bool TomlFile::flag(const toml::node* node, bool otherwise) const {
  if (node && !node->is_boolean())
    fail(*node, "true or false");
  return node ? node->as_boolean()->get() : otherwise;
}

int TomlFile::number(const toml::node* node, int otherwise) const {
  if (node && !node->is_integer())
    fail(*node, "a whole number");
  const std::int64_t value = node ? node->as_integer()->get() : otherwise;
  return static_cast<int>(std::clamp<std::int64_t>(value, INT_MIN, INT_MAX));
}

std::string TomlFile::text(const toml::node* node) const {
  if (node && !node->is_string())
    fail(*node, "text in quotes");
  return node ? percentDecoded(node->as_string()->get()) : "";
}

void TomlFile::fail(const toml::node& node, std::string_view expected) const {
  throw InputError(file_, lineOf(node.source()), fmt::format("expected {}", expected));
}

std::string tomlString(std::string_view text) {
  const bool tooManyDots = std::count(text.begin(), text.end(), '.') > kMostDots / 10;
  std::string quoted = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ' || byte > '~' || letter == '%' || (letter == '.' && tooManyDots))
      quoted += fmt::format("%{:02X}", byte);
    else if (letter == '"' || letter == '\\')
      quoted += {'\\', letter};
    else
      quoted += letter;
  }
  return quoted + '"';
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool encoded = text.size() >= 3 && text[0] == '%' &&
                         std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1;
    decoded += encoded ? static_cast<char>(byte) : text[0];
    text.remove_prefix(encoded ? 3 : 1);
  }
  return decoded;
}

} // namespace pcat::formats
