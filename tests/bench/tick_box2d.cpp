// As Box2D's manual advises: metres (one to a tile), a chain for the ground, a circle that cannot
// turn, and 8 velocity and 3 position iterations.

#include "course.hpp"

#include <box2d/box2d.h>

#include <memory>

namespace bench {
namespace {

constexpr float kMetre = 16;

bool grounded(const b2Body* body) {
  for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next)
    if (edge->contact->IsTouching())
      return true;
  return false;
}

} // namespace

Runner box2dRunner(int columns) {
  const auto world = std::make_shared<b2World>(b2Vec2{0, -kGravity / kMetre});
  const std::vector<float> heights = heightsOf(columns);
  std::vector<b2Vec2> points; // Right to left, so that the solid side is underneath.
  for (int column = columns; column >= 0; --column)
    points.emplace_back(static_cast<float>(column), heights[column] / kMetre);
  b2ChainShape chain;
  chain.CreateChain(points.data(), columns + 1, points.front() + b2Vec2{1, 0},
                    points.back() - b2Vec2{1, 0});
  b2BodyDef definition;
  world->CreateBody(&definition)->CreateFixture(&chain, 0);

  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  definition.position = {40 / kMetre, 39 / kMetre};
  b2Body* body = world->CreateBody(&definition);
  b2CircleShape circle;
  circle.m_radius = 7 / kMetre;
  body->CreateFixture(&circle, 1)->SetFriction(0);

  return [world, body, pilot = Pilot{columns}](int ticks) mutable {
    double covered = 0;
    for (int tick = 0; tick < ticks; ++tick) {
      const float x = body->GetPosition().x;
      const bool jump = pilot.advance(static_cast<int>(x * kMetre)) && grounded(body);
      body->SetLinearVelocity({static_cast<float>(pilot.direction) * kRunSpeed / kMetre,
                               jump ? kJumpSpeed / kMetre : body->GetLinearVelocity().y});
      world->Step(kTick, 8, 3);
      covered += std::abs(body->GetPosition().x - x) * kMetre;
    }
    return covered;
  };
}

} // namespace bench
