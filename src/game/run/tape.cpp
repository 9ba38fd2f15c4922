#include "game/run/tape.hpp"

#include "formats/replay/script.hpp"
#include "pcat/assert.hpp"

namespace pcat::game {

Tape::Tape(Script script, Tick start)
    : script_(std::move(script)), start_(start), end_(start + formats::lengthOf(script_)),
      lineStart_(start) {}

Input Tape::at(Tick tick) const {
  PCAT_ASSERT(covers(tick));
  while (tick < lineStart_)
    lineStart_ -= script_[--line_].ticks;
  while (tick >= lineStart_ + script_[line_].ticks)
    lineStart_ += script_[line_++].ticks;
  return script_[line_].input;
}

} // namespace pcat::game
