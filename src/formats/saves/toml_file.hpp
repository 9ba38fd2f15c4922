#pragma once

#include <toml++/toml.h>

#include <string>
#include <string_view>

// What the settings and progress files share. Only their two sources include this.

namespace pcat::formats {

/// A versioned TOML file. Whatever is not as expected throws an `InputError` with its line.
class TomlFile {
public:
  /// Throws `NewerVersion` if the file's `format` is above `knownFormat`.
  TomlFile(std::string_view text, std::string_view file, int knownFormat);

  int format() const { return number(root_.get("format"), 0); }
  const toml::table& root() const { return root_; }

  // Each takes a value that may be null, as `toml::table::get` gives it for a missing key.
  const toml::table& table(const toml::node* node) const;
  const toml::array& array(const toml::node* node) const;
  bool flag(const toml::node* node, bool otherwise) const;
  int number(const toml::node* node, int otherwise) const;
  std::string text(const toml::node* node) const;

  [[noreturn]] void fail(const toml::node& node, std::string_view expected) const;

private:
  std::string_view file_;
  toml::table root_;
};

/// `text` as a TOML string. File names need not be UTF-8, which TOML must be, so each byte that is
/// not plain ASCII is written as %XX.
std::string tomlString(std::string_view text);

/// Undoes the %XX of `tomlString`.
std::string percentDecoded(std::string_view text);

} // namespace pcat::formats
