#include "formats/tiled/json_syntax.hpp"

#include "formats/input_error.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace pcat::formats::tiled {
namespace {

using Json = nlohmann::json;

/// Listens to the parser, which unlike a finished JSON value can tell the line of each object.
class TreeBuilder : public nlohmann::json_sax<Json> {
public:
  TreeBuilder(std::string_view text, std::string_view file)
      : input_(std::string(text)), lines_(text), root_{.file = file} {}

  Element build() && {
    Json::sax_parse(input_, this);
    return std::move(root_);
  }

  bool null() override { return !open_.back().isList || value("null"); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  bool number_float(number_float_t number, const string_t& /*written*/) override {
    return value(fmt::format("{}", number));
  }
  bool string(string_t& text) override { return value(std::move(text)); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool key(string_t& name) override {
    open_.back().key = std::move(name);
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    Element* element = &root_;
    if (!open_.empty()) {
      const Open& parent = open_.back();
      element = &parent.element->add(parent.isList ? parent.key + "[]" : parent.key);
    }
    element->line = line();
    return open({element});
  }

  bool start_array(std::size_t /*size*/) override {
    constexpr std::size_t kLongestKey = 32; // Each item copies the key, and Tiled's are all short.
    return open({open_.back().element, open_.back().key.substr(0, kLongestKey), true});
  }

  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t offset, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's message reads "[its id] its position - the cause; what it last read".
    std::string_view cause = error.what();
    cause = cause.substr(0, std::min(cause.find(';'), std::size_t{200}));
    for (const std::string_view lead : {"] ", " - "})
      if (const std::size_t at = cause.find(lead); at != std::string_view::npos)
        cause.remove_prefix(at + lead.size());
    throw InputError(root_.file, lines_.lineAt(offset - 1),
                     fmt::format("the JSON is damaged: {}", cause));
  }

private:
  /// An object or list whose end is yet to come.
  struct Open {
    Element* element = nullptr;
    std::string key;
    bool isList = false;
    bool hasValues = false;
  };

  int line() { return lines_.lineAt(input_.tellg()); }

  bool open(Open level) {
    if (open_.size() >= kMaxDepth)
      throw InputError(root_.file, line(),
                       fmt::format("values are nested past the limit of {} deep", kMaxDepth));
    open_.push_back(std::move(level));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  bool value(std::string text) {
    Open& level = open_.back();
    if (level.hasValues)
      level.element->attributes.back().second.append(1, ',').append(text);
    else
      level.element->attributes.emplace_back(level.key, std::move(text));
    level.hasValues = level.isList;
    return true;
  }

  std::istringstream input_;
  LineCounter lines_;
  Element root_;
  std::vector<Open> open_;
};

} // namespace

Element parseJsonSyntax(std::string_view text, std::string_view file) {
  return TreeBuilder(text, file).build();
}

} // namespace pcat::formats::tiled
