#include "formats/pack/pack_reader.hpp"

#include "formats/input_error.hpp"
#include "formats/saves/own_levels.hpp"

namespace pcat::formats {

OpenedPack readPack(const std::filesystem::path& path) {
  const PackFiles files{path};
  if (files.levels().empty())
    throw InputError(path.string(), 0, "the pack holds no .level file and no Tiled map");

  OpenedPack opened;
  for (const std::string& name : files.missing())
    opened.problems.push_back(files.pathOf(name).string() +
                              ": the manifest lists it, but the pack lacks it");

  Pack pack{.id = ownLevelId((absolute(path) / "").lexically_normal().parent_path()),
            .name = files.name(),
            .author = files.manifest().author};
  std::int64_t cells = 0;
  for (const std::string& name : files.levels()) {
    try {
      LevelText text = files.read(name);
      cells += std::ssize(text.rows) * std::ssize(text.rows.front());
      if (cells > kMostPackCells)
        break;
      addConstants(files.manifest(), text);
      buildLevel(text);
      pack.levels.push_back(packLevelOf(ownLevelId(files.pathOf(name)), std::move(text)));
      pack.levels.back().night = false; // In a pack, night is only a look, and locks nothing.
    } catch (const InputError& error) {
      opened.problems.emplace_back(error.what());
    }
  }
  if (cells > kMostPackCells)
    throw InputError(path.string(), 0, "the pack is past the limit of 16,000,000 cells");
  opened.pack = std::make_shared<Pack>(std::move(pack));
  return opened;
}

} // namespace pcat::formats
