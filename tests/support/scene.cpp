#include "support/scene.hpp"

#include "formats/level/level_text.hpp"
#include "support/law_checker.hpp"

#include <cmath>

namespace pcat::test {

Level levelOf(std::string_view picture) {
  std::string text;
  formats::Lines lines{picture, "picture"};
  while (const std::optional<std::string_view> line = lines.next())
    text += std::string(formats::trimmed(*line)) + "\n";
  return formats::buildLevel(formats::parseLevelText(text, "picture"));
}

Scene::Scene(std::string_view picture, Settings settings) : level(levelOf(picture)) {
  TuningSheet sheet = testSheet();
  for (const auto& [name, value] : settings)
    set(sheet, name, value);
  tuning = sheet.tuning();
  world = startWorld(level, tuning);
  record();
}

void Scene::shift(double x, double y) {
  Cat& cat = world.cat;
  cat.position = cat.position + Vec{std::llround(x * kPixel), std::llround(y * kPixel)};
  const LawChecker checker{level, tuning};
  REQUIRE_FALSE(checker.inside(world, cat.position));
  cat.grounded = checker.onFloor(world, cat.position);
  trace_.clear();
  record();
}

void Scene::hold(Input input, int ticks) {
  Events events;
  for (int tick = 0; tick < ticks && world.status != Status::won; ++tick) {
    const World before = world;
    step(world, level, tuning, input, events);
    record();
    for (const Event& event : events)
      happened_.push_back(event.kind);
    if (const auto law = LawChecker{level, tuning}.judge(before, world, input, events);
        !law.empty())
      FAIL(std::string(law) << " on tick " << world.tick << " at " << x() << ", " << y());
  }
}

void Scene::holdUntil(Input input, const std::function<bool()>& done) {
  for (int tick = 0; !done(); ++tick) {
    if (tick == 60 * kTicksPerSecond)
      FAIL("it never happened; the cat is at " << x() << ", " << y());
    hold(input);
  }
}

bool Scene::alwaysGrounded() const {
  return std::all_of(trace_.begin(), trace_.end(),
                     [](const Moment& moment) { return moment.grounded; });
}

double Scene::climbed() const {
  double most = 0;
  for (const Moment& moment : trace_)
    most = std::max(most, trace_.front().y - moment.y);
  return most;
}

int Scene::count(EventKind kind) const {
  return static_cast<int>(std::count(happened_.begin(), happened_.end(), kind));
}

void Scene::record() {
  const Cat& cat = world.cat;
  const Vec perSecond = cat.velocity * kTicksPerSecond;
  trace_.push_back({toPixels(cat.position.x), toPixels(cat.position.y), toPixels(perSecond.x),
                    toPixels(perSecond.y), cat.grounded});
}

} // namespace pcat::test
