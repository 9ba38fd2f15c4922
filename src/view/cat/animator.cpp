#include "view/cat/animator.hpp"

#include "view/canvas/motion.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

constexpr double kSecondsToSit = 1.6;
constexpr double kSecondsBetweenWashes = 8;
constexpr double kPxPerStep = 30;

/// The speed, in px/s, at which a pose is at its fullest.
constexpr double kBrisk = 140;

double share(bool condition) { return condition ? 1 : 0; }

/// The cell of the goal that the cat has reached, at the end that has the box.
std::optional<CellPos> goalAt(const Level& level, const Cat& cat) {
  const Box box = cat.box();
  for (const Vec corner : {cat.centre(), box.corner(), Vec{box.right, box.top},
                           Vec{box.left, box.bottom - 1}, Vec{box.right, box.bottom - 1}}) {
    CellPos place = cellPosOf(corner);
    if (level.tile(place) != Tile::goal)
      continue;
    const int down = level.frameAt(place).down();
    while (level.tile({place.column, place.row + down}) == Tile::goal)
      place.row += down;
    return place;
  }
  return std::nullopt;
}

bool isSwimming(const Cat& cat) {
  return cat.zone == Zone::water && cat.form == Form::walk && !cat.grounded;
}

/// A bubble round a cat that has just come back, and that no creature can hurt yet. It thins and
/// closes in as that ends.
void drawGrace(const Scene& scene, const Cat& cat) {
  const double left = ramp(cat.grace, -4, kTicksPerSecond / 4.0);
  const double radius = 10 + 3 * left + 0.4 * wave(scene.clock, 0.3);
  const Canvas::Local faint(scene.canvas, {0, -1}, {1, 1}, 0, std::max(left, 0.5));
  scene.canvas.circle({}, radius, faded(kIceColour, 0.25));
  scene.canvas.ring({}, radius, 0.5 + 0.6 * left, kWhite);
  scene.canvas.arc({}, radius - 2.2, -2.7, -1.9, 1.1, kWhite);
}

Point limited(Point p) { return p / std::max(1.0, length(p)); }

} // namespace

CatAnimator CatAnimator::posedAt(const Level& level, const Moment& moment) {
  CatAnimator animator;
  animator.clock_ = moment.seconds();
  animator.advance(level, moment, 0);
  animator.pose_.stride = toPixels(moment.cat().position.x) * moment.now.cat.facing / kPxPerStep;
  return animator;
}

void CatAnimator::notice(const Effect& effect) {
  squash_ = effect.catSquash.value_or(squash_);
  if (effect.event.kind == EventKind::flap)
    sinceFlap_ = 0;
  if (effect.event.kind == EventKind::respawn)
    sinceRespawn_ = 0;
  if (effect.event.kind == EventKind::bell || effect.event.kind == EventKind::moth)
    sinceJingle_ = 0;
}

void CatAnimator::advance(const Level& level, const Moment& moment, double seconds) {
  const bool won = moment.now.status == Status::won;
  Cat cat = moment.cat();
  if (won)
    cat = {.position = cat.position, .grounded = true, .facing = cat.facing, .zone = cat.zone};
  if (!won || !home_)
    home_ = won ? goalAt(level, cat) : std::nullopt;

  if (cat.upsideDown() != frame_.upsideDown)
    turnOver(cat);
  const Point velocity = toPoint(frame_.convert(cat.velocity)) * kTicksPerSecond;
  const bool still =
      cat.grounded && cat.velocity.x == 0 && cat.form == Form::walk && cat.zone != Zone::water;
  clock_ += seconds;
  idle_ = still ? idle_ + seconds : 0;
  sinceWin_ = won ? sinceWin_ + seconds : 0;
  sinceFlap_ += seconds;
  sinceRespawn_ += seconds;
  sinceJingle_ += seconds;
  streak_.advance(moment, seconds);

  // The first frame has no earlier pose to ease from.
  const double easing = started_ ? seconds : 10;
  started_ = true;
  const SlopeContact contact = cat.grounded && cat.form != Form::ball && !won
                                   ? slopeContactOf(level, cat.box(), frame_)
                                   : SlopeContact{};
  const double steepness = cat.form == Form::flap ? 1.0 / 600 : isSwimming(cat) ? 1.0 / 240 : 0;
  const double dive = std::clamp(velocity.y * steepness, -0.35, 0.6);
  ease(somersault_, 0.0, 14, easing);
  ease(sink_, contact.sink, 45, easing);
  ease(pose_.tilt, cat.grounded ? contact.tilt : dive * cat.facing, 18, easing);
  if (moment.now.status != Status::dead || easing != seconds) {
    moveLimbs(cat, velocity, easing);
    movePounce(moment.now, velocity, easing);
    changeForm(cat, velocity, easing);
    moveFace(velocity, easing);
    moveTail(velocity, easing);
  }
}

void CatAnimator::moveLimbs(const Cat& cat, Point velocity, double seconds) {
  const bool clinging = cat.wallSliding();
  const double pace = std::min(1.0, std::abs(velocity.x) / kBrisk * 2);
  // A cat that coasts backward over ice braces its legs.
  const bool skidding = cat.keepsMomentum && velocity.x * cat.facing < 0;
  ease(pose_.facing, 1.0 * (clinging ? cat.wall : cat.facing), 22, seconds);
  ease(pose_.running, cat.grounded && !skidding ? pace : 0, 20, seconds);
  ease(pose_.airborne, share(!cat.grounded), 28, seconds);
  ease(pose_.rising, std::clamp(-velocity.y / (2 * kBrisk), -1.0, 1.0), 20, seconds);
  ease(pose_.clinging, share(clinging), 28, seconds);
  ease(pose_.swimming, share(isSwimming(cat)), 14, seconds);
  pose_.stride += pose_.swimming * seconds * 1.4; // It paddles even when it goes nowhere.
  pose_.stride += std::min(std::abs(velocity.x), 1.3 * kBrisk) * seconds / kPxPerStep;

  const bool sitting = idle_ > kSecondsToSit && !home_;
  const bool washing = !home_ && cycle(idle_ / kSecondsBetweenWashes) > 0.65;
  ease(pose_.sitting, share(sitting), sitting ? 7 : 30, seconds);
  ease(pose_.washing, share(washing), washing ? 9 : 24, seconds);
  pose_.lick = wave(clock_, 0.42);

  const double streaming = cat.form == Form::walk ? std::abs(pose_.rising) * -0.1 : 0;
  ease(squash_, cat.pounce.active() ? 0.26 : streaming, 11, seconds);
  pose_.stretch = {1 + squash_, 1 - squash_ * 0.9};
}

/// The picture flips at once. Half a turn and a mirror undo that, and both then ease away.
void CatAnimator::turnOver(const Cat& cat) {
  frame_ = cat.frame();
  somersault_ = -kPi * cat.facing;
  pose_.facing = -pose_.facing;
  for (Point& joint : pose_.tail)
    joint.x = -joint.x;
}

void CatAnimator::movePounce(const World& world, Point velocity, double seconds) {
  const Pounce& pounce = world.cat.pounce;
  ease(pose_.crouching, share(pounce.crouching()), 60, seconds);
  ease(pose_.pouncing, share(pounce.dashing()), pounce.dashing() ? 60 : 16, seconds);
  ease(pose_.belled, share(world.hasBell), 14, seconds);
  pose_.bellSwing =
      std::clamp(velocity.x / kBrisk, -1.0, 1.0) * (0.6 + 0.4 * wave(pose_.stride, 1)) +
      1.4 * ringing(sinceJingle_ / 2);

  // The cat keeps its colour through the dash, and loses it only if it is then left without one.
  const bool spent = pounce.spent && !pounce.active() && world.cat.form == Form::walk;
  ease(spent_, share(spent), 30, seconds);
}

void CatAnimator::changeForm(const Cat& cat, Point velocity, double seconds) {
  ease(pose_.winged, share(cat.form == Form::flap), 16, seconds);
  ease(pose_.curled, share(cat.form == Form::ball), 20, seconds);
  const double downstroke = ramp(sinceFlap_, 0, 0.07) - ramp(sinceFlap_, 0.1, 0.36);
  pose_.wingBeat = 0.6 + 0.15 * wave(clock_, 0.3) - 1.7 * downstroke;

  if (cat.form == Form::ball && !cat.aiming())
    pose_.spin = std::remainder(
        pose_.spin + std::copysign(length(velocity), velocity.x) * seconds / 18, kTurn);
  else
    ease(pose_.spin, 0.0, 16, seconds);
}

void CatAnimator::moveFace(Point velocity, double seconds) {
  const double glance = pose_.sitting * (ramp(wave(clock_, 5.3), 0.3, 0.5) * -1.3);
  const Point ahead{pose_.facing * (0.5 + glance), pose_.clinging};
  ease(pose_.gaze, limited(ahead + velocity / (2 * kBrisk)), 16, seconds);

  const auto pulse = [this](double period, double span) {
    const double left = (1 - cycle(clock_ / period)) * period;
    return left < span ? std::sin(left / span * kPi) : 0;
  };
  pose_.eyelids = std::max({pulse(3.1, 0.16), pulse(7.3, 0.16), pose_.washing});
  pose_.earFlick = pulse(4.7, 0.22);
  pose_.mood = home_ ? Mood::happy : Mood::alert;
}

void CatAnimator::moveTail(Point velocity, double seconds) {
  const Point drag = limited(velocity / (1.5 * kBrisk)) * -1.5;
  for (std::size_t joint = 0; joint < pose_.tail.size(); ++joint) {
    const double along = static_cast<double>(joint) / 7;
    const Point flutter{0, pose_.running * along * 0.7 * wave(pose_.stride, 2, -along * 0.7)};
    // In a fall it swings wide, so as not to hide behind the body.
    const Point wide{pose_.facing * std::min(0.0, pose_.rising) * 1.3 * (1 - along), 0};
    const Point way = limited(restingTail(pose_, joint, clock_) + drag + flutter + wide);
    // The further from the root, the later a joint follows.
    ease(pose_.tail[joint], way, mix(30, 7, along), seconds);
  }
}

void CatAnimator::draw(const Scene& scene, const Moment& moment, const Coat& coat,
                       std::optional<Vec> watched) const {
  const Cat cat = moment.cat();
  Pose pose = pose_;
  pose.tilt += somersault_;
  Coat shown = spentCoat(coat, spent_);
  shown.bib = mix(shown.bib, kIceColour, 0.5 * pose.swimming);
  double size = 1 - ringing(sinceRespawn_) * 0.8;
  if (watched)
    pose.gaze = limited(toPoint(frame_.convert(*watched - cat.centre())));
  if (moment.now.status == Status::dead) {
    const double since = moment.seconds() - 1.0 * moment.now.diedAt / kTicksPerSecond;
    pose.mood = Mood::hurt;
    if (moment.now.harm == Harm::pipe)
      shown.fur = kScaldedFur;
    else
      size = 1 + 0.25 * ramp(since, 0, 0.06) - 1.25 * ramp(since, 0.08, 0.2);
  }

  // Its feet are snapped as the ground is, so that the two meet at every scale.
  const Vec feet{cat.centre().x, frame_.convert(cat.box()).bottom};
  Point centre{-2 * pose.crouching * pose.facing, sink_ - 7};
  if (home_) {
    const double hop = ramp(sinceWin_, 0, 0.45);
    const Point seat = toPoint(frame_.convert(home_->box().centre()) - feet) + Point{0, -6};
    centre = mix(centre, seat, hop) - Point{0, 14 * std::sin(hop * kPi)};
    centre.y -= hop * 1.2 * std::abs(wave(scene.clock, 0.9));
  }
  streak_.draw(scene);
  const auto local = scene.atFeet(cat.box(), frame_);
  const Canvas::Local body(scene.canvas, centre, size);
  if (size > 0.02)
    drawCat(scene.canvas, pose, shown);
  if (cat.grace > 0 && moment.now.status == Status::playing)
    drawGrace(scene, cat);
}

} // namespace pcat::view
