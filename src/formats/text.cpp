#include "formats/text.hpp"

#include "formats/input_error.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <sstream>

namespace pcat::formats {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// C0, DEL and C1, which a terminal obeys instead of showing.
bool isControl(char32_t code) { return code < 0x20 || (code >= 0x7F && code <= 0x9F); }

} // namespace

std::string readFile(const std::filesystem::path& path) {
  const std::string name = path.string();
  const auto tooLarge = [&] {
    return InputError(name, 0, fmt::format("the file is over {} MiB", kMaxFileBytes >> 20));
  };
  std::error_code error;
  if (std::filesystem::is_directory(path, error))
    throw InputError(name, 0, "this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream)
    throw InputError(name, 0, "cannot open the file: " + std::generic_category().message(errno));
  if (std::filesystem::file_size(path, error) > kMaxFileBytes && !error)
    throw tooLarge();

  std::string text;
  std::array<char, 1 << 16> chunk;
  while (stream.read(chunk.data(), chunk.size()).gcount() > 0) {
    text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    if (text.size() > kMaxFileBytes) // A pipe does not tell its size beforehand.
      throw tooLarge();
  }
  if (stream.bad())
    throw InputError(name, 0, "cannot read the file");
  return text;
}

Lines::Lines(std::string_view text, std::string_view file) : rest_(text), file_(file) {
  if (rest_.find('\0') != std::string_view::npos)
    throw InputError(file, 1, "this is UTF-16 or binary data: save the file as UTF-8 text");
}

std::optional<std::string_view> Lines::next() {
  while (rest_.starts_with(kByteOrderMark)) // Files that were joined have one in the middle.
    rest_.remove_prefix(kByteOrderMark.size());
  if (rest_.empty())
    return std::nullopt;
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r')
    ++end;
  const std::string_view line = rest_.substr(0, end);
  rest_.remove_prefix(end);
  rest_.remove_prefix(rest_.starts_with("\r\r\n") ? 3
                      : rest_.starts_with("\r\n") ? 2
                      : rest_.empty()             ? 0
                                                  : 1);
  ++number_;
  return line;
}

void Lines::fail(std::string_view cause) const { throw InputError(file_, number_, cause); }

std::optional<Property> parseProperty(std::string_view line, int number) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos)
    return std::nullopt;
  return Property{lowercase(trimmed(line.substr(0, colon))),
                  std::string(trimmed(line.substr(colon + 1))), number};
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  while (text.starts_with(kByteOrderMark) ||
         (!text.empty() && kBlanks.find(text[0]) != kBlanks.npos))
    text.remove_prefix(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 1);
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z')
      letter = static_cast<char>(letter - 'A' + 'a');
  return lower;
}

std::optional<double> parseNumber(std::string_view text) {
  const char* end = text.data() + text.size();
  std::int64_t whole = 0;
  if (const auto read = std::from_chars(text.data(), end, whole);
      read.ec == std::errc{} && read.ptr == end)
    return static_cast<double>(whole);

  // The rest take a slower way, because Apple's library has no from_chars for doubles.
  if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof())
    return std::nullopt;
  return value;
}

bool isUtf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string_view firstCharacter(std::string_view text) {
  constexpr std::size_t kMostBytes = 4;
  const std::string_view start = text.substr(0, kMostBytes);
  auto end = start.begin();
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin())
    return text.substr(0, 1);
  utf8::unchecked::next(end);
  return {start.begin(), end};
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    if (isUtf8(character) && !isControl(utf8::unchecked::peek_next(character.begin())))
      shown += character;
    else
      for (const unsigned char byte : character)
        shown += fmt::format("\\x{:02x}", byte);
  }
  return shown;
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t size = 0;
  while (size < std::min(text.size(), kLongest))
    size += firstCharacter(text.substr(size)).size();
  return fmt::format("'{}{}'", printable(text.substr(0, size)), size < text.size() ? "..." : "");
}

} // namespace pcat::formats
