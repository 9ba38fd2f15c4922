#include "audio/score.hpp"
#include "audio/sfml_compat.hpp"
#include "support/catch.hpp"

#include <cstdlib>

#if SFML_VERSION_MAJOR < 3 && defined(__linux__)

using namespace pcat::audio;

TEST_CASE("a sound waits less than 40 ms in our queue and the device's", "[stream]") {
  setenv("ALSOFT_DRIVERS", "null", 1);
  unsetenv("ALSOFT_CONF");
  const ShortBuffers shortBuffers;
  std::atomic<int> made = 0;
  StereoStream stream{kSampleRate, [&made](std::span<std::int16_t> samples) {
                        made += static_cast<int>(samples.size() / 2);
                      }};

  // Our queue holds three of the device's periods, and so does the device.
  CHECK(2 * stream.queueFrames() < kSampleRate * 40 / 1000);

  // It plays on past what was queued. The limit is only there for a hang.
  stream.start();
  for (int wait = 0; wait < 60'000 && made <= 4 * stream.queueFrames(); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  CHECK(made > 4 * stream.queueFrames());
}

#endif
