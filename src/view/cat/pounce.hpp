#pragma once

#include "view/cat/figure.hpp"
#include "view/scene/effect.hpp"

#include <vector>

// The pounce: its streak and its effects. The cat's poses are the animator's.

namespace pcat::view {

/// The ribbon of light, and the fading shapes of the cat, that a pounce leaves behind.
class PounceStreak {
public:
  void advance(const Moment& moment, double seconds);
  void draw(const Scene& scene) const;

private:
  struct Sample {
    Vec centre;
    bool joined;  ///< To the sample before it.
    bool imprint; ///< Whether a shape of the cat stays here.
    Frame frame;
    double age = 0;
  };

  void drawRibbon(const Scene& scene, const Sample& from, const Sample& to) const;

  std::vector<Sample> samples_; ///< Oldest first.
  bool streaking_ = false;
  double sinceImprint_ = 0; ///< In px.
};

/// A coat that has lost its colour: `share` is 1 while the pounce is spent, and 0 once it is back.
Coat spentCoat(Coat coat, double share);

void showCrouch(Effect& effect);
void showPounce(Effect& effect);

} // namespace pcat::view
