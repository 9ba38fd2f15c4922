#include "formats/level/level_props.hpp"

#include "assets/assets.hpp"
#include "formats/spelling.hpp"

#include <fmt/core.h>

#include <sstream>

namespace pcat::formats {
namespace {

std::vector<PropText> readPropKinds(std::string_view from) {
  std::vector<PropText> kinds;
  for (const Asset& asset : assets()) {
    if (!asset.path.starts_with(from))
      continue;
    Lines lines{asset.bytes, asset.path};
    while (const std::optional<std::string_view> line = lines.next()) {
      std::istringstream words{std::string(line->substr(0, line->find(';')))};
      if (PropText kind; words >> kind.name >> kind.width >> kind.height)
        kinds.push_back(std::move(kind));
    }
  }
  return kinds;
}

std::string adviceOnProp(std::string_view name) {
  for (const PropText& kind : propKinds())
    if (isLikelyTypo(name, kind.name))
      return fmt::format("did you mean '{}'?", kind.name);
  return "the editor's palette shows them all";
}

} // namespace

const std::vector<PropText>& propKinds() {
  static const std::vector<PropText> kinds = readPropKinds("props/");
  return kinds;
}

std::vector<PropText> propKindsOf(Theme theme) {
  return readPropKinds(fmt::format("props/{}.", wordOf(theme)));
}

const PropText* findPropKind(std::string_view name) {
  const auto found = std::ranges::find(propKinds(), name, &PropText::name);
  return found != propKinds().end() ? &*found : nullptr;
}

std::optional<std::string> whyNotAdd(const PropText& prop, const LevelText& level) {
  if (findPropKind(prop.name) == nullptr)
    return fmt::format("unknown prop {}: {}", inQuotes(prop.name), adviceOnProp(prop.name));
  if (level.props.size() >= kMaxProps)
    return "a level holds at most 2,000 props";
  if (std::min(prop.width, prop.height) < 1 || std::max(prop.width, prop.height) > kMaxPropSide)
    return "a prop is from 1 to 200 tiles on a side";
  if (std::min(prop.cell.column, prop.cell.row) < 0 || prop.cell.row >= std::ssize(level.rows) ||
      prop.cell.column >= std::ssize(level.rows.front()))
    return fmt::format("this prop starts outside the level, which is {} x {} cells",
                       level.rows.front().size(), level.rows.size());
  return std::nullopt;
}

std::string writeProp(const PropText& prop) {
  const PropText* usual = findPropKind(prop.name);
  std::string settings;
  if (usual == nullptr || prop.width != usual->width)
    settings += fmt::format(" width={}", prop.width);
  if (usual == nullptr || prop.height != usual->height)
    settings += fmt::format(" height={}", prop.height);
  if (prop.flipped)
    settings += " flip=1";
  return fmt::format("{} {},{}{}{}", prop.name, prop.cell.column + 1, prop.cell.row + 1,
                     settings.empty() ? "" : ":", settings);
}

} // namespace pcat::formats
