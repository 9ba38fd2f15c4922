#include "editor/files/comments.hpp"

#include "formats/level/level_sections.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

namespace pcat::editor {
namespace {

using formats::trimmed;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct Line {
  std::string_view text;
  std::string subject;      ///< What it is about, the same in both texts. Empty if it is blank.
  std::string_view comment; ///< All of the line, or its end.
};

/// Tells what each line of a level is about: "hint 2", "[zones] 7", "[objects] 12,7".
class Subjects {
public:
  explicit Subjects(CellPos shift) : shift_(shift) {}

  Line of(std::string_view text) {
    const std::string_view content = trimmed(text);
    if (content.starts_with(';'))
      return {text, "", text};
    if (content.empty()) {
      row_ += row_ > 0 ? 1 : 0;
      return {text};
    }
    if (formats::isSectionTitle(content) && (row_ > 0 || !section_.empty())) {
      section_ = formats::lowercase(content);
      std::erase(section_, ' ');
      row_ = 0;
      return {text, section_};
    }
    if (const auto property = formats::parseProperty(content, 0); property && section_.empty())
      return {text, fmt::format("{} {}", property->key, ++keys_[property->key])};
    if (section_.empty() || section_ == "[zones]" || section_ == "[looks]")
      return {text, fmt::format("{} {}", section_, shift_.row + row_++)};
    const std::size_t comment = std::min(content.find(';'), content.size());
    return {text, section_ + placeIn(content.substr(0, comment)), content.substr(comment)};
  }

private:
  /// Of a line such as "lift 12,7: speed=90".
  std::string placeIn(std::string_view line) const {
    line = line.substr(0, line.find(':'));
    const std::size_t comma = std::min(line.find(','), line.size());
    const std::string_view before = trimmed(line.substr(0, comma));
    const auto number = [](std::string_view digits) {
      return formats::parseWhole(trimmed(digits), -kMaxSide, kMaxSide).value_or(0);
    };
    return fmt::format(
        " {},{}", number(before.substr(before.find_last_not_of("0123456789") + 1)) + shift_.column,
        number(line.substr(std::min(comma + 1, line.size()))) + shift_.row);
  }

  CellPos shift_;
  std::string section_;
  int row_ = 0;
  std::map<std::string, int> keys_;
};

std::vector<Line> linesOf(std::string_view text, CellPos shift) {
  std::vector<Line> result;
  Subjects subjects{shift};
  formats::Lines lines{text, ""};
  while (const std::optional<std::string_view> line = lines.next())
    result.push_back(subjects.of(*line));
  return result;
}

struct Comments {
  std::string above;
  std::string beside;
};

} // namespace

std::string withCommentsOf(std::string_view original, std::string_view text, CellPos shift) {
  const std::string_view end = original.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  const std::vector<Line> lines = linesOf(text, {});
  std::set<std::string_view> subjects;
  for (const Line& line : lines)
    subjects.insert(line.subject);

  std::string result{original.starts_with(kByteOrderMark) ? kByteOrderMark : ""};
  std::map<std::string, Comments> comments;
  std::string waiting;
  bool atTop = true;
  for (const Line& line : linesOf(original, shift)) {
    atTop = atTop && line.subject.empty();
    if (!line.subject.empty() && subjects.contains(line.subject)) {
      comments[line.subject].above += std::exchange(waiting, "");
      if (!line.comment.empty())
        comments[line.subject].beside.append(" ").append(line.comment);
    } else if (!line.comment.empty()) {
      (atTop ? result : waiting).append(line.comment).append(end);
    }
  }

  for (const Line& line : lines) {
    const Comments own = std::exchange(comments[line.subject], {});
    result.append(own.above).append(line.text).append(own.beside).append(end);
  }
  return result + waiting;
}

} // namespace pcat::editor
