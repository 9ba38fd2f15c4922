// Times one whole tick of pcat, Chipmunk and Box2D, in turns so that noise hits all alike.
// Prints a line for each: its name, the median ns, and the px/s that show it really ran.

#include "course.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace {

constexpr int kTicks = 100'000;
constexpr int kRounds = 15;

struct Entry {
  const char* name;
  bench::Runner runner;
  std::vector<double> nanoseconds;
  double covered = 0;
};

} // namespace

int main() {
  using namespace bench;
  std::vector<Entry> entries{{"pcat-200", pcatRunner(200)},
                             {"Chipmunk-200", chipmunkRunner(200)},
                             {"Box2D-200", box2dRunner(200)},
                             {"pcat-20000", pcatRunner(20'000)},
                             {"Chipmunk-20000", chipmunkRunner(20'000)},
                             {"Box2D-20000", box2dRunner(20'000)},
                             {"objects-50", pcatRunner(20'000, 50, 40)},
                             {"objects-10000", pcatRunner(20'000, 10'000, 40)}};
  for (int round = 0; round < kRounds; ++round) {
    for (Entry& entry : entries) {
      const std::clock_t start = std::clock();
      entry.covered += entry.runner(kTicks);
      const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      entry.nanoseconds.push_back(seconds * 1e9 / kTicks);
    }
  }
  for (Entry& entry : entries) {
    std::sort(entry.nanoseconds.begin(), entry.nanoseconds.end());
    fmt::print("tick {} {:.1f} {:.0f}\n", entry.name, entry.nanoseconds[kRounds / 2],
               entry.covered / kRounds / kTicks * 120);
  }
}
