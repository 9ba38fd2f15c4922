// This file replaces `new` for the whole test program, so as to count its calls.

#include "support/catch.hpp"
#include "support/chaos.hpp"

#include <cstdlib>
#include <new>

using namespace pcat;
using namespace pcat::test;

namespace {

thread_local int allocations = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocations;
  return std::malloc(size + 1); // Even a size of 0 needs an address.
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow))
    return memory;
  throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

TEST_CASE("a tick allocates nothing, whatever happens in it", "[world]") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Chaos chaos = randomChaos(seed, 1000);
    allocations = 0;
    const Level level = chaos.level();
    REQUIRE(allocations > 0); // So the counting works.

    World world = startWorld(level, chaos.tuning);
    Events events;
    allocations = 0;
    for (const Hold& hold : chaos.script)
      for (Tick tick = 0; tick < hold.ticks; ++tick)
        step(world, level, chaos.tuning, hold.input, events);
    const int whilePlaying = allocations;
    CAPTURE(seed);
    REQUIRE(whilePlaying == 0);
  }
}
