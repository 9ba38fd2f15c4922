#include "formats/pack/manifest.hpp"

#include "formats/overrides.hpp"
#include "formats/saves/file_names.hpp"

namespace pcat::formats {

Manifest parseManifest(std::string_view text, std::string_view file) {
  Manifest manifest;
  Lines lines{text, file};
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty())
      continue;
    const Property property =
        content.starts_with(';')
            ? Property{}
            : parseProperty(content, 0).value_or(Property{"level", std::string(content)});
    if (property.key == "name") {
      manifest.name = property.value;
    } else if (property.key == "author") {
      manifest.author = property.value;
    } else if (property.key == "level") {
      manifest.order.push_back(property.value);
    } else if (property.key == "tuning") {
      for (const std::string& assignment : splitAssignments(property.value))
        parseOverride(assignment, file, lines.number());
      manifest.tuning.push_back(property.value);
    } else {
      manifest.others.emplace_back(content);
    }
  }
  return manifest;
}

std::string writeManifest(const Manifest& manifest) {
  std::string text;
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty())
      text.append(key).append(value).append("\n");
  };
  for (const std::string& line : manifest.others)
    add("", line);
  add("name: ", manifest.name);
  add("author: ", manifest.author);
  for (const std::string& line : manifest.tuning)
    add("tuning: ", line);
  for (const std::string& level : manifest.order)
    add("level: ", level);
  return text;
}

std::filesystem::path manifestFileIn(const std::filesystem::path& folder) {
  for (const std::filesystem::path& file : filesIn(folder))
    if (lowercase(file.filename().string()) == kManifestName)
      return file;
  return folder / kManifestName;
}

Manifest manifestIn(const std::filesystem::path& folder) {
  const std::filesystem::path file = manifestFileIn(folder);
  std::error_code ignored;
  return is_regular_file(file, ignored) ? parseManifest(readFile(file), file.string()) : Manifest{};
}

void addConstants(const Manifest& manifest, LevelText& level) {
  auto place = level.header.begin();
  for (const std::string& line : manifest.tuning)
    place = level.header.insert(place, {"tuning", line}) + 1;
}

} // namespace pcat::formats
