#pragma once

#include "view/cat/figure.hpp"
#include "view/cat/pounce.hpp"
#include "view/scene/effect.hpp"

#include <optional>

namespace pcat::view {

/// Watches what the simulated cat does, and keeps a pose to match.
class CatAnimator {
public:
  /// An animator for a cat whose earlier frames are not known, such as a ghost.
  static CatAnimator posedAt(const Level& level, const Moment& moment);

  void notice(const Effect& effect);
  void advance(const Level& level, const Moment& moment, double seconds);

  /// Its eyes turn to `watched`, such as a point on the path that the ball is aimed along.
  void draw(const Scene& scene, const Moment& moment, const Coat& coat,
            std::optional<Vec> watched = {}) const;

  /// The goal that it has hopped into, once the level is won.
  std::optional<CellPos> home() const { return home_; }

private:
  void moveLimbs(const Cat& cat, Point velocity, double seconds);
  void turnOver(const Cat& cat);
  void movePounce(const World& world, Point velocity, double seconds);
  void changeForm(const Cat& cat, Point velocity, double seconds);
  void moveFace(Point velocity, double seconds);
  void moveTail(Point velocity, double seconds);

  Pose pose_;
  PounceStreak streak_;
  Frame frame_;           ///< The pose is as seen from within it.
  double somersault_ = 0; ///< The angle that is left of turning over.
  double spent_ = 0;      ///< See `spentCoat`.
  double sinceJingle_ = 9;
  bool started_ = false;
  double clock_ = 0;
  double idle_ = 0;   ///< Seconds for which it has kept still.
  double sink_ = 0;   ///< See `SlopeContact`.
  double squash_ = 0; ///< Wide and low above 0, tall and thin below.
  double sinceFlap_ = 1;
  double sinceRespawn_ = 9;
  double sinceWin_ = 0;
  std::optional<CellPos> home_;
};

} // namespace pcat::view
