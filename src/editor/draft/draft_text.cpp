#include "editor/draft/draft_text.hpp"

namespace pcat::editor {
namespace {

constexpr std::string_view kHint = "hint";

/// In the order of the hints that belong to them.
std::vector<CellPos> signsOf(const Draft& draft) {
  std::vector<CellPos> signs = draft.find(Tile::sign);
  std::ranges::stable_sort(signs, {}, &CellPos::column);
  return signs;
}

/// A hint that has no sign stays in the header.
void readHeader(const formats::LevelText& text, Draft& draft) {
  const std::vector<CellPos> signs = signsOf(draft);
  auto sign = signs.begin();
  for (const formats::Property& line : text.header)
    if (line.key == kHint && sign != signs.end())
      draft.setDetails(*sign++, {.words = line.value});
    else
      draft.header.push_back({line.key, line.value});
}

std::vector<formats::Property> headerOf(const Draft& draft) {
  std::vector<formats::Property> header;
  header.reserve(draft.header.size());
  for (const HeaderLine& line : draft.header)
    header.push_back({line.key, line.value});
  auto place = std::ranges::find(header, kHint, &formats::Property::key);
  for (const CellPos sign : signsOf(draft))
    place = header.insert(place, {std::string(kHint), draft.detailsAt(sign).words}) + 1;
  return header;
}

} // namespace

Draft draftOf(const formats::LevelText& text) {
  const Grid tiles{text.rows};
  const auto layer = [&](const std::vector<std::string>& rows) {
    return rows.empty() ? Grid{tiles.area().columns(), tiles.area().rows()} : Grid{rows};
  };
  Draft draft{.grids = {tiles, layer(text.zones), layer(text.looks)}};
  readHeader(text, draft);
  for (const formats::ObjectText& object : text.objects)
    for (const formats::Property& setting : object.settings)
      draft.details[object.cell].settings[setting.key] = setting.value;
  for (const formats::PropText& prop : text.props) {
    const CellPos last = prop.cell + CellPos{prop.width - 1, prop.height - 1};
    draft.scenery.push_back({prop.name, {prop.cell, last}, prop.flipped});
  }
  return draft;
}

formats::LevelText textOf(const Draft& draft) {
  const auto layer = [&](Layer which) {
    return draft.grid(which).blank() ? std::vector<std::string>{} : draft.grid(which).lines();
  };
  formats::LevelText text{.header = headerOf(draft),
                          .rows = draft.grid(Layer::tiles).lines(),
                          .zones = layer(Layer::zones),
                          .looks = layer(Layer::looks)};
  for (const auto& [cell, details] : draft.details) {
    if (!details.settings.empty())
      text.objects.push_back({cell});
    for (const auto& [name, value] : details.settings)
      text.objects.back().settings.push_back({name, value});
  }
  for (const auto& [name, area, flipped] : draft.scenery)
    text.props.push_back({name, area.first, area.columns(), area.rows(), flipped});
  return text;
}

} // namespace pcat::editor
