#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pcat::formats {

constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// The whole of a file or pipe. Throws `InputError`.
std::string readFile(const std::filesystem::path& path);

/// Hands out the lines of UTF-8 text, without a byte order mark or line ends of any kind.
class Lines {
public:
  /// Throws `InputError` if the text is UTF-16 or binary. `file` names it in messages.
  Lines(std::string_view text, std::string_view file);

  std::optional<std::string_view> next();

  /// Of the line last handed out, from 1.
  int number() const { return number_; }

  /// Throws an `InputError` for that line.
  [[noreturn]] void fail(std::string_view cause) const;

private:
  std::string_view rest_;
  std::string_view file_;
  int number_ = 0;
};

/// One `key: value` line. The key is in lower case.
struct Property {
  std::string key;
  std::string value;
  int line = 0;
};

/// The property on a line, if it has a colon.
std::optional<Property> parseProperty(std::string_view line, int number);

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);

/// A finite decimal number that fills all of `text`. The locale plays no part.
std::optional<double> parseNumber(std::string_view text);

bool isUtf8(std::string_view text);

/// The bytes of the first character, or the first byte alone if it starts no valid one.
std::string_view firstCharacter(std::string_view text);

/// `text` made safe to print as one line on a terminal: control characters, line breaks among
/// them, and bytes that are not UTF-8 become \xNN. Using it twice changes nothing more.
std::string printable(std::string_view text);

/// The same in quotes, and cut short, for a value in a message.
std::string inQuotes(std::string_view text);

} // namespace pcat::formats
