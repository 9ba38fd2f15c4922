#pragma once

#include "formats/level/level_text.hpp"

#include <memory>

namespace pcat::formats {

/// A level of a pack, with what decides its place there. It is not built until it is needed.
struct PackLevel {
  std::string id; ///< Keys its progress.
  std::shared_ptr<const LevelText> text;
  Theme theme = Theme::garden;
  bool night = false;  ///< Fish open it, and no level waits for it.
  bool climax = false; ///< It has a boss.
  int fish = 0;
};

/// Throws `InputError` for a bad header.
PackLevel packLevelOf(std::string id, LevelText text);

/// Levels that are played in order. The campaign is one.
struct Pack {
  std::string id; ///< Keys the times of runs through it. Empty for the campaign.
  std::string name;
  std::string author;
  std::vector<PackLevel> levels;

  int size() const { return static_cast<int>(levels.size()); }
  bool isCampaign() const { return id.empty(); }

  /// The place of the level with that id, or -1.
  int indexOf(std::string_view levelId) const;

  /// The place of the next level on the way, which passes over night levels, or -1 at the end.
  int after(int index) const;
};

using SharedPack = std::shared_ptr<const Pack>;

/// The built-in levels.
const SharedPack& campaign();

} // namespace pcat::formats
