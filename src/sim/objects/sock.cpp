// A sock rests, leaps in an arc to a place on its own level, rests there, and leaps back.

#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"

namespace pcat {
namespace {

constexpr Vec kSockSize{14 * kPixel, 12 * kPixel};
constexpr Fixed kSockLeapTicks = 3 * kTicksPerSecond / 4;
constexpr Fixed kUsualSockRest = 3 * kTicksPerSecond / 4;
constexpr Fixed kUsualSockTiles = 3;

constexpr Setting kSockAcross{"across", "count", -16, 16,
                              "How many tiles to the right it leaps. Minus: to the left."};
constexpr Setting kSockUp{"up", "count", 0, 12, "How many tiles high it leaps."};
constexpr Setting kSockSettings[] = {kSockAcross, kSockUp, kWaitSetting, kPhaseSetting};

Tick sockPeriod(const Actor& sock, const Tuning& tuning) {
  const Fixed rest = levelTicks(sock.wait.value_or(kUsualSockRest), tuning);
  return static_cast<Tick>(2 * (rest + levelTicks(kSockLeapTicks, tuning)));
}

Box sockBox(const Actor& sock, const World&, Tick tick, const Tuning& tuning) {
  const Fixed leap = levelTicks(kSockLeapTicks, tuning);
  const Fixed oneWay = sockPeriod(sock, tuning) / 2;
  const Fixed aloft = std::max<Fixed>(tick % oneWay - (oneWay - leap), 0);
  const Fixed along = tick / oneWay % 2 == 0 ? aloft : leap - aloft;
  // Its range is as much taller than the sock as the leap is high.
  const Fixed peak = sock.range.bottom - sock.range.top - kSockSize.y;
  const Fixed height = 4 * peak * along * (leap - along) / (leap * leap);
  return sock.home.moved(sock.frame.convert(Vec{sock.travel.x * along / leap, -height}));
}

constexpr ActorRules kSockRules{.boxAt = sockBox, .period = sockPeriod};

void spawnSock(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Frame frame = map.frameAt(cell);
  const Box home = map.standingIn(cell, kSockSize);
  const Fixed across = map.number(cell, kSockAcross).value_or(kUsualSockTiles) * kTile;
  const Fixed peak = map.number(cell, kSockUp).value_or(kUsualSockTiles) * kTile;
  Actor sock{.kind = Tile::sock,
             .rules = &kSockRules,
             .home = home,
             .travel = {across, 0},
             .range = home.joined(home.moved(frame.convert(Vec{across, -peak}))),
             .frame = frame};
  readTimetable(map, cell, sock);
  objects.addActor(cell, std::move(sock));
}

} // namespace

extern const Mechanic kSock{.spawn = spawnSock, .settings = kSockSettings};

} // namespace pcat
