#include "formats/history/record_key.hpp"

#include "formats/history/constant_history.hpp"
#include "pcat/assert.hpp"
#include "sim/hasher.hpp"

namespace pcat::formats {

std::uint64_t firstRecordKey(std::uint64_t levelHash, const TuningSheet& sheet) {
  PCAT_ASSERT(constantHistory().size() >= kFirstConstants);
  const Tuning tuning = sheet.tuning();
  Hasher hasher;
  hasher.add(levelHash);
  for (std::size_t row = 0; row < kFirstConstants; ++row)
    hasher.add(tuning.*constantHistory()[row].constant->field);
  return hasher.value();
}

std::uint64_t recordKey(std::uint64_t levelHash, const TuningSheet& sheet) {
  const Tuning tuning = sheet.tuning();
  const Tuning shipped = shippedRules().tuning();
  std::uint64_t key = firstRecordKey(levelHash, sheet);
  for (std::size_t row = kFirstConstants; row < constantHistory().size(); ++row) {
    const auto field = constantHistory()[row].constant->field;
    if (tuning.*field != shipped.*field)
      key = Hasher{}.add(key, row, tuning.*field).value();
  }
  return key;
}

std::uint64_t recordKey(const Level& level) { return recordKey(level.hash(), level.ownTuning()); }

} // namespace pcat::formats
