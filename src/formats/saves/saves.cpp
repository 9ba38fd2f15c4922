#include "formats/saves/saves.hpp"

#include "formats/saves/journal.hpp"

namespace pcat::formats {

Saves::Saves(Folders folders)
    : store_(folders, problems_), folders_(std::move(folders)), settings_(store_.settings()),
      progress_(store_.progress()), unfinishedRun_(readUnfinishedRun(folders_)) {}

void Saves::start() {
  write([this] { store_.addRepairs(); });
}

void Saves::save(const Settings& settings) {
  settings_ = settings;
  write([this, settings] { store_.add(settings); });
}

void Saves::save(const Progress& earned) {
  progress_.merge(earned);
  journalWriter_.add([this, earned] {
    addToJournal(folders_, earned);
    write([this, earned] { store_.add(earned); });
  });
}

void Saves::save(const Replay& replay) {
  writer_.add([this, replay] {
    if (const auto path = store_.writeReplayFile(replay))
      savedReplays_.add(*path);
  });
}

void Saves::saveGhost(const Replay& run) {
  const RecordId record = recordIdOf(run);
  const auto known = std::find_if(ghosts_.begin(), ghosts_.end(),
                                  [&](const Replay& ghost) { return recordIdOf(ghost) == record; });
  if (known == ghosts_.end())
    ghosts_.push_back(run);
  else if (isFaster(run, *known))
    *known = run;

  journalWriter_.add([this, run] {
    addToJournal(folders_, run);
    write([this, run] { store_.addGhost(run); });
  });
}

std::optional<Replay> Saves::ghost(const RecordId& record) const {
  std::optional<Replay> best = readGhost(folders_, record);
  for (const Replay& run : ghosts_)
    if (recordIdOf(run) == record && isFaster(run, best))
      best = run;
  return best;
}

const UnfinishedRun* Saves::unfinishedRunIn(std::string_view levelId) const {
  return unfinishedRun_ && unfinishedRun_->replay.level == levelId ? &*unfinishedRun_ : nullptr;
}

void Saves::saveUnfinishedRun(std::optional<UnfinishedRun> run) {
  unfinishedRun_ = run;
  writer_.add([this, run = std::move(run)] { store_.writeUnfinishedRun(run); });
}

bool Saves::flush() {
  journalWriter_.wait();
  writer_.wait();
  if (!store_.allWritten())
    store_.write();
  return store_.allWritten();
}

void Saves::write(std::function<void()> change) {
  writer_.add([this, change = std::move(change)] {
    change();
    store_.write();
  });
}

} // namespace pcat::formats
