#pragma once

#include "sim/mechanic.hpp"
#include "studio.hpp"

namespace pcat::test {

using Rows = std::vector<std::string>;

/// A level with layers, played in front of a stage that sees every tick.
struct Take {
  static constexpr int kTilePixels = 32;

  explicit Take(const Rows& rows, const Layers& layers = {}, view::Options options = {},
                LevelInfo info = {})
      : level(rows, std::move(info), layers) {
    stage.setOptions(options);
    stage.advance(moment(), kScreen, 0);
  }

  view::Moment moment() const { return {world, world, tuning}; }

  void hold(Input input, int ticks = 1) {
    for (int i = 0; i < ticks; ++i) {
      Events events;
      step(world, level, tuning, input, events);
      stage.notice(events);
      stage.advance(moment(), kScreen, 1.0 / kTicksPerSecond);
    }
  }

  /// Fails the test if ten seconds of play go by first.
  void holdUntil(Input input, const std::function<bool()>& done) {
    for (int tick = 0; tick < 10 * kTicksPerSecond && !done(); ++tick)
      hold(input);
    REQUIRE(done());
  }

  /// These cells, at two pixels per px.
  view::Picture cells(CellPos first, int columns = 1, int rows = 1) const {
    const view::Projection part({columns * kTilePixels, rows * kTilePixels}, kTilePixels,
                                first.box().corner());
    return view::paint(part.screen(), [&](view::Canvas& canvas, view::Point corner) {
      stage.drawWhole(canvas, font, moment(), {}, part, corner);
    });
  }

  view::Picture whole() const { return cells({0, 0}, level.columns(), level.rows()); }

  static constexpr view::Size kScreen{1280, 720};
  Level level;
  Tuning tuning = testSheet().tuning();
  World world = startWorld(level, tuning);
  view::Stage stage{level};
  view::Font font;
};

/// A black backdrop that keeps still, so that all that differs is what is tested.
constexpr view::Options kBare{.reducedMotion = true, .highContrast = true};

/// A setting of the object that `tile` stands for.
inline SettingValue setting(Tile tile, CellPos cell, std::string_view name, double number,
                            std::string word = "") {
  const auto settings = mechanicOf(tile).settings;
  const auto found = std::find_if(settings.begin(), settings.end(),
                                  [&](const Setting& one) { return one.name == name; });
  REQUIRE(found != settings.end());
  return {cell, &*found, number, std::move(word)};
}

/// How many pixels differ between two pictures of one size.
inline int changes(const view::Picture& a, const view::Picture& b) {
  REQUIRE(a.size == b.size);
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i)
    count += a.pixels[i] == b.pixels[i] ? 0 : 1;
  return count;
}

/// The mean of all channels of all pixels, from 0 to 255.
inline double brightness(const view::Picture& picture) {
  double sum = 0;
  for (const view::Colour pixel : picture.pixels)
    sum += pixel.red + pixel.green + pixel.blue;
  return sum / static_cast<double>(3 * picture.pixels.size());
}

} // namespace pcat::test
