// Real processes that are killed, short of disk or without permission, which takes POSIX.
#ifndef _WIN32

#include "formats/durable_file.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/saves/journal.hpp"
#include "save_folder.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace pcat;
using namespace pcat::formats;
using namespace pcat::test;
namespace fs = std::filesystem;

namespace {

/// Runs `body`, which returns whether all went as it should, in a process of its own.
template <typename Body>
pid_t spawn(Body body) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60); // So that no test waits for it without a limit.
    _exit(body() ? 0 : 1);
  }
  REQUIRE(child > 0);
  return child;
}

bool succeeds(pid_t child) {
  int status = 0;
  return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void limitFileSize(rlim_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = std::min(bytes, limit.rlim_max);
  setrlimit(RLIMIT_FSIZE, &limit);
}

bool mentions(const std::vector<std::string>& problems, std::string_view words) {
  return problems.size() == 1 && problems[0].find(words) != std::string::npos;
}

} // namespace

TEST_CASE_METHOD(SaveFolder, "a kill at any moment loses nothing that was saved", "[saves]") {
  std::mt19937 random(5);
  for (int round = 0; round < 60; ++round) {
    int channel[2];
    REQUIRE(pipe(channel) == 0);
    const pid_t child = spawn([&] {
      Saves saves = open();
      for (int score = saves.progress().endlessBest + 1;; ++score)
        if (!saveNow(saves, Progress{.endlessBest = score}) ||
            ::write(channel[1], &score, sizeof score) < 0)
          return false;
    });
    close(channel[1]);
    int confirmed = 0;
    REQUIRE(read(channel[0], &confirmed, sizeof confirmed) > 0);
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 4000));
    kill(child, SIGKILL);
    CHECK_FALSE(succeeds(child));
    while (read(channel[0], &confirmed, sizeof confirmed) > 0) {
    }
    close(channel[0]);

    Saves restarted = open();
    CHECK(restarted.progress().endlessBest >= confirmed);
    CHECK(restarted.takeProblems().empty());
  }
}

TEST_CASE_METHOD(SaveFolder, "a save that has to wait holds nobody up, and outlives a kill",
                 "[saves]") {
  {
    const FolderLock inTheWay(folders.data);
    CHECK_FALSE(succeeds(spawn([&] {
      Saves saves = open();
      saves.save(finished("a"));
      saves.save(finished("b"));
      saves.saveGhost(runOf(5));
      while (!readJournal(folders).progress.of("b").finished ||
             (readJournal(folders).ghosts.empty() && !readGhost(folders, recordIdOf(runOf(5)))))
        std::this_thread::yield();
      return raise(SIGKILL) != 0;
    })));
  }
  CHECK_FALSE(exists(progress));
  CHECK(open().progress().of("a").finished);

  CHECK(visit().empty());
  CHECK(filesIn(folders.journal()).empty());
  CHECK(open().progress().of("b").finished);
  CHECK(ghostIn(open()) == runOf(5));
}

TEST_CASE_METHOD(SaveFolder, "a kill after any byte of a write leaves the old save", "[saves]") {
  open().save(finished("a"));
  const std::string before = readFile(progress);
  for (rlim_t bytes = 0; bytes <= before.size(); bytes += 3) {
    CHECK_FALSE(succeeds(spawn([&] {
      std::signal(SIGXFSZ, [](int) { raise(SIGKILL); });
      limitFileSize(bytes);
      open().save(finished("b"));
      return true;
    })));
    REQUIRE(readFile(progress) == before);
  }
  CHECK(visit().empty());
  CHECK(open().progress().of("b").finished);
}

TEST_CASE_METHOD(SaveFolder, "a full disk is told, and the save is made once there is room",
                 "[saves]") {
  open().save(finished("a"));
  const std::string before = readFile(progress);
  CHECK(succeeds(spawn([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    limitFileSize(100);
    Saves saves = open();
    const bool refused = !saveNow(saves, finished("b")) &&
                         mentions(saves.takeProblems(), "Progress could not be saved") &&
                         readFile(progress) == before;
    limitFileSize(RLIM_INFINITY);
    return refused && saves.flush();
  })));
  CHECK(open().progress().of("a").finished);
  CHECK(open().progress().of("b").finished);
}

TEST_CASE_METHOD(SaveFolder, "a read-only folder still loads, and a save is told", "[saves]") {
  open().save(finished("a"));
  const fs::perms readable{0555};
  fs::permissions(temp.path(), readable, fs::perm_options::add);
  for (const fs::path& file : fs::directory_iterator(folders.data))
    fs::permissions(file, readable, fs::perm_options::add);
  fs::permissions(folders.data, readable);

  CHECK(succeeds(spawn([&] {
    constexpr uid_t kNobody = 65'534;
    if (geteuid() == 0 && seteuid(kNobody) != 0) // Nothing is read-only to root.
      return false;
    Saves saves = open();
    return saves.progress().of("a").finished && !saveNow(saves, finished("b")) &&
           mentions(saves.takeProblems(), "Permission denied");
  })));
  fs::permissions(folders.data, fs::perms::owner_all);
  CHECK(open().progress().of("a").finished);
}

TEST_CASE_METHOD(SaveFolder, "two processes that save at once lose nothing", "[saves]") {
  constexpr int kLevelsEach = 40;
  const auto player = [&](const std::string& name) {
    return spawn([&] {
      Saves saves = open();
      for (int level = 0; level < kLevelsEach; ++level)
        saves.save(finished(name + std::to_string(level)));
      return saves.flush();
    });
  };
  const pid_t one = player("one"), other = player("other");
  CHECK(succeeds(one));
  CHECK(succeeds(other));
  const Progress earned = open().progress();
  CHECK(std::count_if(earned.levels.begin(), earned.levels.end(),
                      [](const auto& level) { return level.second.finished; }) == 2 * kLevelsEach);
}

#endif
