#include "editor/draft/header.hpp"

#include "formats/overrides.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace pcat::editor {
namespace {

bool setsConstants(const HeaderLine& line) {
  return line.key == "tuning" && line.value.find('=') != std::string::npos;
}

/// The line without that constant, and with its comment still at the end.
std::string without(const std::string& line, const Constant& constant) {
  std::string rest;
  for (const std::string& assignment : formats::splitAssignments(line))
    if (formats::parseOverride(assignment, "tuning", 0).constant != &constant)
      rest += assignment + ' ';
  return tidied(rest + line.substr(std::min(line.find(';'), line.size())));
}

} // namespace

std::string tidied(std::string_view text) {
  std::string line{text};
  std::ranges::replace_if(
      line, [](unsigned char byte) { return byte < ' '; }, ' ');
  return std::string(formats::trimmed(line));
}

std::string valueOf(const Draft& draft, std::string_view key) {
  const auto line = std::ranges::find(draft.header, key, &HeaderLine::key);
  return line == draft.header.end() ? "" : line->value;
}

void setValue(Draft& draft, std::string_view key, std::string_view value) {
  std::vector<HeaderLine>& header = draft.header;
  const auto place = std::ranges::find(header, key, &HeaderLine::key) - header.begin();
  std::erase_if(header, [&](const HeaderLine& line) { return line.key == key; });
  if (std::string text = tidied(value); !text.empty())
    header.insert(header.begin() + place, {std::string(key), std::move(text)});
}

void setConstant(Draft& draft, const Constant& constant, std::optional<double> value) {
  std::string added = value ? fmt::format("{}={} ", constant.name, *value) : "";
  for (HeaderLine& line : draft.header)
    if (setsConstants(line))
      line.value = tidied(std::exchange(added, "") + without(line.value, constant));
  if (!added.empty())
    draft.header.push_back({"tuning", tidied(added)});
  std::erase(draft.header, HeaderLine{"tuning", ""});
}

} // namespace pcat::editor
