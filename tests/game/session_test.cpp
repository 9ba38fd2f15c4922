#include "game/run/forecast.hpp"
#include "game/run/solver_job.hpp"
#include "helpers.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;
using namespace std::chrono_literals;

namespace {

Session inForm(Form form) {
  const std::vector<std::string> rows{"............", "............", "..@.........",
                                      "............"};
  return {std::make_shared<Level>(rows, LevelInfo{.form = form}), testSheet()};
}

Session onTheWayToAGoal() {
  return {shared("............\n@...^......G\n############"), testSheet()};
}

SolverJob::Question questionOf(const Run& run) {
  return {run.sharedLevel(), run.tuning(), run.world()};
}

/// The limit is only there for a hang.
solver::Result awaitAnswer(SolverJob& job) {
  for (int look = 0; look < 300'000; ++look) {
    if (auto answer = job.answer())
      return *answer;
    std::this_thread::sleep_for(1ms);
  }
  throw std::runtime_error("the solver never answered");
}

} // namespace

TEST_CASE("a flapping cat waits for a fresh press, at the start and after each death",
          "[session]") {
  Session session = inForm(Form::flap);
  for (int life = 0; life < 2; ++life) {
    const Tick start = session.run().ticks();
    tick(session, holding(Action::jump), 100);
    REQUIRE(session.waiting());
    REQUIRE(session.run().ticks() == start);
    tick(session, pressing(Action::jump));
    CHECK(session.run().world().cat.velocity.y < 0);
    tick(session, holding(Action::jump), 600);
    CHECK(session.run().world().deaths == life + 1);
  }
}

TEST_CASE("the first press after a rewind flaps, even at a moment when jump was held",
          "[session]") {
  Session session = inForm(Form::flap);
  tick(session, pressing(Action::jump));
  tick(session, holding(Action::jump), 40);
  tick(session, holding(Action::rewind), 2);
  REQUIRE(session.waiting());
  REQUIRE(session.run().world().cat.velocity.y > 0);
  tick(session, pressing(Action::jump));
  CHECK(session.run().world().cat.velocity.y < 0);
}

TEST_CASE("holding rewind undoes a death, and marks the run as helped", "[session]") {
  Session session = onTheWayToAGoal();
  tick(session, holding(Action::right), 130);
  REQUIRE(session.run().world().deaths == 1);
  CHECK_FALSE(session.helped());
  tick(session, holding(Action::rewind), 85);
  CHECK(session.run().world().deaths == 0);
  CHECK(session.helped());
}

TEST_CASE("holding retry costs one life, and not one after another", "[session]") {
  Session session = onTheWayToAGoal();
  tick(session, pressing(Action::retry));
  tick(session, holding(Action::retry), 300);
  CHECK(session.run().world().deaths == 1);
}

TEST_CASE("a jump that is still held from before does not launch the ball", "[session][aim]") {
  Session session = inForm(Form::ball);
  tick(session, holding(Action::jump), 50);
  tick(session, pressing(Action::jump).press(Action::up));
  CHECK(session.aiming());
  tick(session, pressing(Action::jump));
  CHECK_FALSE(session.aiming());
}

TEST_CASE("a direction that is still held from before does not turn the aim", "[session][aim]") {
  Session session{shared("@.o...\n######"), testSheet()};
  tick(session, pressing(Action::right));
  tick(session, holding(Action::right), 200);
  REQUIRE(session.aiming());
  CHECK(session.aim().launch().aim == 4500);
}

TEST_CASE("keys aim finely on a tap and quickly on a hold", "[aim]") {
  Aim aim;
  aim.tick(pressing(Action::left), {});
  for (int held = 0; held < 10; ++held)
    aim.tick(holding(Action::left), {});
  CHECK(aim.launch().aim == 4525);
  for (int held = 0; held < 110; ++held)
    aim.tick(holding(Action::left), {});
  CHECK(aim.launch().aim > 13500);
  aim.tick(pressing(Action::down), {});
  CHECK(aim.launch().power == 90);
}

TEST_CASE("a stick points the ball, and springing back does not move it", "[aim]") {
  Aim aim;
  aim.tick(pressing(Action::down), Offset{-0.7F, 0.7F});
  aim.tick({}, Offset{0.1F, 0.3F});
  CHECK(aim.tick(pressing(Action::jump), {}) == sling(225));
}

TEST_CASE("the mouse draws the ball back like a sling, and a mere click does nothing", "[aim]") {
  Aim aim;
  aim.drag({0.01F, 0});
  aim.letGo();
  CHECK(aim.tick({}, {}) == kNothing);
  aim.drag({0, 0.5F});
  aim.letGo();
  CHECK(aim.tick({}, {}) == Input{.power = 50, .aim = 9000});
  CHECK(aim.tick({}, {}) == kNothing);
}

TEST_CASE("the ball flies exactly along its preview", "[aim][forecast]") {
  Session session = inForm(Form::ball);
  const Run& run = session.run();
  const std::vector<Vec> path =
      ballPath(run.world(), run.level(), run.tuning(), session.aim().launch(), 90);
  REQUIRE(path.size() == 90);
  for (const Vec& point : path) {
    tick(session, &point == path.data() ? pressing(Action::jump) : Buttons{});
    REQUIRE(run.world().cat.centre() == point);
  }
}

TEST_CASE("the jump arc has the height and reach of the textbook formulas", "[forecast]") {
  const double gravity = GENERATE(200, 1000);
  TuningSheet sheet = testSheet();
  set(sheet, "gravity", gravity);
  set(sheet, "jump_speed", 400);
  set(sheet, "run_speed", 160);
  set(sheet, "apex_weight", 1);
  set(sheet, "max_fall_speed", 4000);
  const JumpArc arc = jumpArc(sheet.tuning());
  CHECK(arc.lands);
  CHECK(arc.height == Approx(400 * 400 / (2 * gravity) / 16).epsilon(0.03));
  CHECK(arc.reach == Approx(160 * 2 * 400 / gravity / 16).epsilon(0.03));
}

TEST_CASE("with no gravity the jump arc says that it does not land", "[forecast]") {
  TuningSheet sheet = testSheet();
  set(sheet, "gravity", 0);
  CHECK_FALSE(jumpArc(sheet.tuning()).lands);
}

TEST_CASE("the solver's route is shown from where the cat stands", "[session][solver]") {
  Session session = onTheWayToAGoal();
  tick(session, holding(Action::right), 60);
  session.skipDeath();
  SolverJob job;
  job.ask(questionOf(session.run()));
  session.show(awaitAnswer(job).route);

  SECTION("to the goal") {
    tick(session, {}, 1000);
    CHECK(session.run().world().status == Status::won);
    CHECK(session.helped());
  }
  SECTION("until the player takes over") {
    tick(session, {}, 5);
    tick(session, pressing(Action::left));
    CHECK_FALSE(session.showing());
  }
}

TEST_CASE("only the last question to the solver is answered", "[solver]") {
  const Run walled{shared("@#G\n###"), testSheet()};
  SolverJob job;
  const Duration delay = GENERATE(Duration{}, Duration{1h});
  job.ask(questionOf(onTheWayToAGoal().run()), delay);
  job.ask(questionOf(walled));
  CHECK(awaitAnswer(job).verdict == solver::Verdict::noRoute);

  job.ask(questionOf(walled), delay);
  job.cancel();
  CHECK_FALSE(job.answer());
}

TEST_CASE("a replay plays on whatever the player presses, and can be rewound", "[session]") {
  Session session = onTheWayToAGoal();
  const Script script{{20, kRight}, {20, kJump}};
  session.watch(formats::Replay{.script = script, .tuning = testSheet()});
  tick(session, pressing(Action::left), 30);
  tick(session, holding(Action::rewind), 15);
  CHECK_FALSE(session.watchedToTheEnd());
  tick(session, {}, 100);
  CHECK(session.watchedToTheEnd());
  CHECK(session.run().script() == script);
}
