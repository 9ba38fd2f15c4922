#include "text/po_file.hpp"

#include "text/plural_rule.hpp"

#include <algorithm>
#include <stdexcept>

namespace pcat::text {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// What lies between `start` and the next `end`, or empty if there is no `start`.
std::string_view between(std::string_view text, std::string_view start, char end) {
  const std::size_t found = text.find(start);
  if (found == std::string_view::npos)
    return {};
  text.remove_prefix(found + start.size());
  return trimmed(text.substr(0, text.find(end)));
}

class Reader {
public:
  explicit Reader(std::string_view file) : rest_(file) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    if (rest_.starts_with(kByteOrderMark))
      rest_.remove_prefix(kByteOrderMark.size());
    nextLine();
  }

  std::optional<PoEntry> nextEntry() {
    PoEntry entry;
    for (; line_.starts_with('#'); nextLine()) {
      if (line_.starts_with("#,"))
        entry.fuzzy = line_.find("fuzzy") != std::string_view::npos;
      else if (line_.starts_with("#~")) // An entry that is out of use, and its flags with it.
        entry.fuzzy = false;
    }
    if (line_.empty())
      return std::nullopt;
    if (line_.starts_with("msgctxt"))
      entry.context = field("msgctxt");
    entry.english = field("msgid");
    if (!line_.starts_with("msgid_plural")) {
      entry.forms.push_back(field("msgstr"));
      return entry;
    }
    entry.englishPlural = field("msgid_plural");
    while (entry.forms.empty() || line_.starts_with("msgstr"))
      entry.forms.push_back(field("msgstr[" + std::to_string(entry.forms.size()) + "]"));
    return entry;
  }

private:
  /// Passes over blank lines. At the end of the file, the line is empty.
  void nextLine() {
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
      const std::size_t end = std::min(rest_.find('\n'), rest_.size() - 1) + 1;
      line_ = trimmed(rest_.substr(0, std::min(rest_.find('\n'), end)));
      rest_.remove_prefix(end);
      ++lineNumber_;
    }
  }

  /// The text after a keyword, which may go on over more lines.
  std::string field(const std::string& keyword) {
    if (!line_.starts_with(keyword))
      fail("expected " + keyword);
    std::string text = unquoted(trimmed(line_.substr(keyword.size())));
    for (nextLine(); line_.starts_with('"'); nextLine())
      text += unquoted(line_);
    return text;
  }

  std::string unquoted(std::string_view quoted) const {
    if (quoted.size() < 2 || !quoted.starts_with('"') || !quoted.ends_with('"'))
      fail("expected text in double quotes");
    std::string text;
    for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
      if (quoted[at] != '\\') {
        text += quoted[at];
        continue;
      }
      const char escaped = quoted[++at];
      text += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
    }
    return text;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw std::runtime_error("line " + std::to_string(lineNumber_) + ": " + cause);
  }

  std::string_view rest_;
  std::string_view line_;
  int lineNumber_ = 0;
};

} // namespace

std::vector<PoEntry> parsePoEntries(std::string_view file) {
  std::vector<PoEntry> entries;
  Reader reader{file};
  while (std::optional<PoEntry> entry = reader.nextEntry())
    entries.push_back(std::move(*entry));
  return entries;
}

std::string poHeaderField(std::string_view file, std::string_view name) {
  const std::optional<PoEntry> header = Reader{file}.nextEntry();
  if (!header || !header->english.empty())
    return {};
  return std::string{between('\n' + header->forms.front(), '\n' + std::string{name} + ':', '\n')};
}

Catalogue parsePo(std::string_view file) {
  const std::string plurals = poHeaderField(file, "Plural-Forms");
  const std::string_view formula = between(plurals, "plural=", ';');
  Catalogue catalogue{formula.empty() ? Catalogue::englishPlural : parsePluralRule(formula),
                      poHeaderField(file, "Language")};
  for (PoEntry& entry : parsePoEntries(file))
    if (!entry.fuzzy && !entry.english.empty())
      catalogue.add(std::move(entry.context), std::move(entry.english), std::move(entry.forms));
  return catalogue;
}

} // namespace pcat::text
