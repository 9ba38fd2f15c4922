#include "game/run/tape.hpp"

namespace pcat::game {

Tape::Tape(Script script, Tick start) : script_(std::move(script)), start_(start) {
  ends_.reserve(script_.size());
  for (const Hold& hold : script_)
    ends_.push_back(end() + hold.ticks);
}

Input Tape::at(Tick tick) const {
  return script_[std::upper_bound(ends_.begin(), ends_.end(), tick) - ends_.begin()].input;
}

} // namespace pcat::game
