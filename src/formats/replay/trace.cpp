#include "formats/replay/trace.hpp"

#include <charconv>

namespace pcat::formats {
namespace {

/// A day of play is ten million rows, so they are put together in place and with no floats.
class Row {
public:
  void addWhole(Fixed number) {
    addDigits(number);
    *end_++ = ',';
  }

  void addPixels(Fixed length) {
    if (length < 0)
      *end_++ = '-';
    const Fixed size = magnitude(length);
    addDigits(size / kPixel);
    // A sub-pixel is seven millionths, so this never rounds to nothing or up to a whole pixel.
    const Fixed millionths = (size % kPixel * kWhole + kPixel / 2) / kPixel;
    char* point = end_;
    addWhole(kWhole + millionths); // The leading 1 keeps the zeros, and makes room for the point.
    *point = '.';
  }

  void addWord(std::string_view word) {
    end_ = std::copy(word.begin(), word.end(), end_);
    *end_++ = ',';
  }

  std::string_view line() {
    end_[-1] = '\n';
    return {text_.data(), end_};
  }

private:
  static constexpr int kMostDigits = 20;

  void addDigits(Fixed number) { end_ = std::to_chars(end_, end_ + kMostDigits, number).ptr; }

  std::array<char, 320> text_;
  char* end_ = text_.data();
};

} // namespace

void appendTraceRow(std::string& trace, const World& world) {
  constexpr std::string_view kStatuses[] = {"playing", "dead", "won"};
  const Cat& cat = world.cat;
  Row row;
  row.addWhole(world.tick);
  row.addPixels(cat.position.x);
  row.addPixels(cat.position.y);
  row.addPixels(cat.velocity.x * kTicksPerSecond);
  row.addPixels(cat.velocity.y * kTicksPerSecond);
  row.addWhole(cat.grounded ? 1 : 0);
  row.addWord(kStatuses[static_cast<int>(world.status)]);
  row.addWord(wordOf(cat.form));
  row.addWhole(world.fish);
  row.addWhole(world.deaths);
  row.addWhole(world.score);
  trace += row.line();
}

} // namespace pcat::formats
