// Times one whole tick of pcat, Chipmunk and Box2D, in turns so that noise hits all alike.

#include "course.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace {

constexpr int kTicks = 100'000;
constexpr int kRounds = 15;

struct Entry {
  const char* name;
  bench::Runner runner;
  std::vector<double> nanoseconds;
  double covered = 0;
};

void race(const char* title, std::vector<Entry> entries) {
  for (int round = 0; round < kRounds; ++round) {
    for (Entry& entry : entries) {
      const auto start = std::chrono::steady_clock::now();
      entry.covered += entry.runner(kTicks);
      const std::chrono::duration<double, std::nano> took =
          std::chrono::steady_clock::now() - start;
      entry.nanoseconds.push_back(took.count() / kTicks);
    }
  }
  fmt::print("{}\n", title);
  for (Entry& entry : entries) {
    std::sort(entry.nanoseconds.begin(), entry.nanoseconds.end());
    const double median = entry.nanoseconds[kRounds / 2];
    fmt::print("  {:<16}{:8.1f} ns {:6.2f}x   (running at {:.0f} px/s)\n", entry.name, median,
               median / entries[0].nanoseconds[kRounds / 2],
               entry.covered / kRounds / kTicks * 120);
  }
}

} // namespace

int main() {
  using namespace bench;
  for (const int columns : {200, 20'000})
    race(fmt::format("One tick over {} columns of hills", columns).c_str(),
         {{"pcat", pcatRunner(columns)},
          {"Chipmunk", chipmunkRunner(columns)},
          {"Box2D", box2dRunner(columns)}});
  race("One tick with the same few objects near the cat",
       {{"50 objects", pcatRunner(20'000, 50, 40)},
        {"10,000 objects", pcatRunner(20'000, 10'000, 40)}});
}
