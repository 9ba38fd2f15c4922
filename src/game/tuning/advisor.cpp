#include "game/tuning/advisor.hpp"

#include <utility>

namespace pcat::game {
namespace {

/// Whether the two sheets agree in every constant but this one.
bool agreeApartFrom(const Constant& constant, TuningSheet one, const TuningSheet& other) {
  one.set(constant, other.get(constant));
  return one == other;
}

solver::Result search(const Level& level, const solver::Changes& changes,
                      const std::atomic<bool>& cancel) {
  return solver::solve(level, solver::sheetOf(level, changes).tuning(), {.cancel = &cancel});
}

} // namespace

std::optional<solver::Span> Findings::spanOf(const Constant& constant) const {
  const auto found = spans.find(&constant);
  return found != spans.end() ? std::optional{found->second} : std::nullopt;
}

Advisor::Advisor(std::span<const formats::BuiltInLevel> campaign, Duration delay)
    : campaign_(campaign), delay_(delay) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  while (std::ssize(threads_) < std::max(1, cores - 1))
    threads_.emplace_back(&Advisor::work, this);
}

Advisor::~Advisor() {
  {
    const std::lock_guard lock{mutex_};
    closing_ = true;
    round_->stale = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_)
    thread.join();
}

void Advisor::ask(std::shared_ptr<const Level> level, solver::Changes changes) {
  const std::lock_guard lock{mutex_};
  // Moving one slider leaves its own span true, and that shows the way back to a win.
  std::erase_if(findings_.spans, [&](const auto& entry) {
    return level != round_->level || !agreeApartFrom(*entry.first, solver::sheetOf(*level, changes),
                                                     solver::sheetOf(*level, round_->changes));
  });
  findings_.level.reset();
  findings_.campaign.assign(campaign_.size(), {});
  changed_ = true;

  round_->stale = true;
  round_ = std::make_shared<Round>();
  round_->level = std::move(level);
  round_->changes = std::move(changes);
  due_ = std::chrono::steady_clock::now() + delay_;
  wake_.notify_all();
}

void Advisor::wantSpans(std::vector<const Constant*> constants) {
  const std::lock_guard lock{mutex_};
  if (std::exchange(wanted_, std::move(constants)) != wanted_)
    wake_.notify_all();
}

std::optional<Findings> Advisor::news() {
  const std::lock_guard lock{mutex_};
  return std::exchange(changed_, false) ? std::optional{findings_} : std::nullopt;
}

void Advisor::work() {
  std::unique_lock lock{mutex_};
  while (!closing_) {
    if (const auto due = due_; std::chrono::steady_clock::now() < due) {
      wake_.wait_until(lock, due);
    } else if (const Task task = takeTask()) {
      const std::shared_ptr<const Round> round = round_;
      lock.unlock();
      const Note note = task(*round);
      lock.lock();
      if (!round->stale) {
        note(findings_);
        changed_ = true;
        wake_.notify_all(); // A win makes the spans worth looking for.
      }
    } else {
      wake_.wait(lock);
    }
  }
}

Advisor::Task Advisor::takeTask() {
  if (!round_->level)
    return {};
  if (!round_->level->goals().empty() && !std::exchange(round_->levelBegun, true))
    return [](const Round& round) -> Note {
      const auto result =
          std::make_shared<solver::Result>(search(*round.level, round.changes, round.stale));
      return [result](Findings& findings) { findings.level = result; };
    };
  if (Task task = takeSpanTask(1))
    return task;
  if (round_->campaignBegun == campaign_.size())
    return takeSpanTask(wanted_.size());

  return [this, index = round_->campaignBegun++](const Round& round) -> Note {
    const formats::BuiltInLevel& source = campaign_[index];
    const Level level = formats::buildLevel(formats::parseLevelText(source.text, source.path));
    const Findings::CampaignLevel found{level.info().name,
                                        search(level, round.changes, round.stale).verdict};
    return [index, found](Findings& findings) { findings.campaign[index] = found; };
  };
}

/// For the first span that is still unknown, `among` so many of those wanted.
Advisor::Task Advisor::takeSpanTask(std::size_t among) {
  if (!findings_.levelWon())
    return {};
  const TuningSheet sheet = solver::sheetOf(*round_->level, round_->changes);
  for (const Constant* constant : std::span{wanted_}.first(std::min(among, wanted_.size()))) {
    const std::optional<solver::Span> known = findings_.spanOf(*constant);
    if (known && known->contains(sheet.get(*constant)))
      continue;
    if (round_->spansBegun.insert(constant).second)
      return [constant, sheet](const Round& round) -> Note {
        const auto span = solver::findSpan(*round.level, sheet, *constant, &round.stale);
        return [constant, span](Findings& findings) {
          if (span)
            findings.spans[constant] = *span;
        };
      };
  }
  return {};
}

} // namespace pcat::game
