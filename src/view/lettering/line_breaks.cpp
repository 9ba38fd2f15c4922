#include "view/lettering/line_breaks.hpp"

#include "view/lettering/letters.hpp"

#include <linebreak.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace pcat::view {
namespace {

/// Places where a line may end, as counts of characters, in rising order.
using Ends = std::vector<std::size_t>;

/// Unicode lets these start a line, but careful Japanese does not.
constexpr std::u32string_view kNeverFirst = U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー";

Ends wordEnds(std::u32string_view text) {
  [[maybe_unused]] static const bool started = (init_linebreak(), true);
  const std::vector<utf32_t> characters(text.begin(), text.end());
  std::string after(text.size(), LINEBREAK_NOBREAK);
  set_linebreaks_utf32(characters.data(), characters.size(), nullptr, after.data());
  Ends ends;
  for (std::size_t end = 1; end < text.size(); ++end)
    if ((after[end - 1] == LINEBREAK_ALLOWBREAK || after[end - 1] == LINEBREAK_MUSTBREAK) &&
        kNeverFirst.find(text[end]) == std::u32string_view::npos)
      ends.push_back(end);
  ends.push_back(text.size());
  return ends;
}

Ends letterEnds(std::u32string_view text) {
  Ends ends;
  for (std::size_t end = 0; end < text.size(); ends.push_back(end))
    end += letterLength(text.substr(end));
  return ends;
}

/// Without the spaces at its end, which take no room.
std::string asLine(std::u32string_view text) {
  text = text.substr(0, text.find_last_not_of(U" \u3000") + 1);
  std::string line;
  utf8::utf32to8(text.begin(), text.end(), std::back_inserter(line));
  return line;
}

/// The length of a paragraph's first line. It has at least one letter, even if that does not fit.
std::size_t firstLineLength(std::u32string_view paragraph,
                            const std::function<bool(std::string_view)>& fits) {
  for (const auto findEnds : {wordEnds, letterEnds}) {
    const Ends ends = findEnds(paragraph);
    const auto tooFar = std::ranges::partition_point(
        ends, [&](std::size_t end) { return fits(asLine(paragraph.substr(0, end))); });
    if (tooFar != ends.begin())
      return *std::prev(tooFar);
  }
  return letterLength(paragraph);
}

} // namespace

std::vector<std::string> breakIntoLines(std::string_view text,
                                        const std::function<bool(std::string_view)>& fits) {
  std::u32string characters;
  utf8::utf8to32(text.begin(), text.end(), std::back_inserter(characters));
  std::vector<std::string> lines;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
    const std::size_t length = paragraph.empty() ? 0 : firstLineLength(paragraph, fits);
    lines.push_back(asLine(paragraph.substr(0, length)));
    rest.remove_prefix(length);
    if (rest.starts_with(U'\n'))
      rest.remove_prefix(1);
  }
  return lines;
}

} // namespace pcat::view
