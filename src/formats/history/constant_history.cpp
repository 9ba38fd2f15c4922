#include "formats/history/constant_history.hpp"

#include "assets/assets.hpp"
#include "formats/overrides.hpp"
#include "formats/text.hpp"
#include "formats/words.hpp"

namespace pcat::formats {
namespace {

constexpr std::string_view kFile = "history/constants.txt";

ConstantHistory parseRow(std::string_view words, const Lines& lines) {
  const std::string name(takeWord(words));
  const auto nextValue = [&] {
    return parseOverride(name + '=' + std::string(takeWord(words)), kFile, lines.number());
  };
  const Override before = nextValue();
  const Override shipped = nextValue();
  return {before.constant, before.value, shipped.value};
}

std::vector<ConstantHistory> readRows() {
  std::vector<ConstantHistory> rows;
  for (const Asset& asset : assets()) {
    if (asset.path != kFile)
      continue;
    Lines lines(asset.bytes, kFile);
    while (const auto line = lines.next())
      if (const std::string_view words = trimmed(line->substr(0, line->find(';'))); !words.empty())
        rows.push_back(parseRow(words, lines));
  }
  return rows;
}

TuningSheet sheetOf(double ConstantHistory::*column) {
  TuningSheet sheet;
  for (const ConstantHistory& row : constantHistory())
    sheet.set(*row.constant, row.*column);
  return sheet;
}

} // namespace

const std::vector<ConstantHistory>& constantHistory() {
  static const std::vector<ConstantHistory> rows = readRows();
  return rows;
}

TuningSheet firstRules() { return sheetOf(&ConstantHistory::before); }

TuningSheet shippedRules() { return sheetOf(&ConstantHistory::shipped); }

} // namespace pcat::formats
