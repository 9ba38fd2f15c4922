#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Tiled saves the same things as XML and as JSON. Both are read into, and written from, one tree
// that uses the XML names, so the rest of this folder never knows which it was.

namespace pcat::formats::tiled {

/// Deeper nesting is refused, so that walking the tree cannot exhaust the stack.
constexpr int kMaxDepth = 100;

struct Element {
  std::string tag;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Element> children;
  std::string text;
  std::string_view file; ///< With `line`, where it was read.
  int line = 0;

  /// Null if there is no such attribute.
  const std::string* find(std::string_view name) const;

  /// The first child with this tag, or null.
  const Element* child(std::string_view childTag) const;

  // An attribute's value, or `fallback`. The numbers throw `InputError` if they are malformed.
  std::string string(std::string_view name, std::string_view fallback = {}) const;
  double number(std::string_view name, double fallback = 0) const;
  std::int64_t integer(std::string_view name, std::int64_t fallback = 0) const;

  /// Appends an empty child from the same place in the file.
  Element& add(std::string childTag);

  /// Throws an `InputError` for this element's line.
  [[noreturn]] void fail(std::string_view cause) const;
};

/// Turns offsets in a text into line numbers. The offsets must not decrease.
class LineCounter {
public:
  explicit LineCounter(std::string_view text) : text_(text) {}
  int lineAt(std::size_t offset);

private:
  std::string_view text_;
  std::size_t offset_ = 0;
  int line_ = 1;
};

// These throw `InputError`. The elements refer to `file`, which must outlive them.
Element parseXml(std::string_view text, std::string_view file);
Element parseJson(std::string_view text, std::string_view file);

/// Either of the two, by the text's first character.
Element parseDocument(std::string_view text, std::string_view file);

std::string writeXml(const Element& root);
std::string writeJson(const Element& root);

} // namespace pcat::formats::tiled
