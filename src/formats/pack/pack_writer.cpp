#include "formats/pack/pack_writer.hpp"

#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/pack/pack_files.hpp"
#include "formats/pack/zip.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats {

namespace fs = std::filesystem;

fs::path makePack(const fs::path& parent, const Manifest& manifest) {
  fs::path folder = unusedFile(parent, manifest.name, "");
  makePrivateFolder(folder);
  replaceFile(folder / kManifestName, writeManifest(manifest));
  return folder;
}

void changeManifest(const fs::path& pack, const std::function<void(Manifest&)>& change) {
  const PackFiles files{pack};
  Manifest manifest = files.manifest();
  manifest.order = files.levels();
  change(manifest);
  replaceFile(manifestFileIn(files.pathOf("")), writeManifest(manifest));
}

void reorder(const fs::path& pack, const fs::path& level, int by) {
  const std::string name = level.lexically_relative(PackFiles{pack}.pathOf("")).generic_string();
  changeManifest(pack, [&](Manifest& manifest) {
    std::vector<std::string>& order = manifest.order;
    const auto from = std::ranges::find(order, name) - order.begin();
    if (std::erase(order, name) > 0)
      order.insert(order.begin() + std::clamp<std::ptrdiff_t>(from + by, 0, std::ssize(order)),
                   name);
  });
}

std::string zipOf(const fs::path& pack) {
  const PackFiles files{pack};
  if (files.levels().empty())
    throw InputError(pack.string(), 0, "the pack has no level yet");
  Manifest manifest = files.manifest();
  manifest.name = files.name();
  manifest.order.clear();
  std::vector<ZipFile> zip;
  for (const std::string& name : files.levels()) {
    if (tiled::syntaxOf(name))
      zip.push_back({name + ".level", writeLevelText(files.read(name))});
    else
      zip.push_back({name, readFile(files.pathOf(name))});
    manifest.order.push_back(zip.back().name);
  }
  zip.push_back({std::string(kManifestName), writeManifest(manifest)});
  return zipped(zip);
}

} // namespace pcat::formats
