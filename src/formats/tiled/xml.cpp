#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "formats/tiled/element.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace pcat::formats::tiled {
namespace {

/// The oldest encoding has an element for each cell. As CSV, those take a fiftieth of the memory.
void addCell(Element& data, pugi::xml_node cell) {
  if (!data.text.empty())
    data.text += ',';
  data.text += cell.attribute("gid").as_string("0");
}

void copy(pugi::xml_node node, Element& element, LineCounter& lines, int depth) {
  element.line = lines.lineAt(node.offset_debug());
  if (depth > kMaxDepth)
    element.fail(fmt::format("elements are nested past the limit of {} deep", kMaxDepth));
  for (const pugi::xml_attribute attribute : node.attributes())
    element.attributes.emplace_back(attribute.name(), attribute.value());

  const bool holdsCells = element.tag == "data" || element.tag == "chunk";
  for (const pugi::xml_node child : node) {
    if (child.type() != pugi::node_element)
      element.text += child.value();
    else if (holdsCells && std::string_view(child.name()) == "tile")
      addCell(element, child);
    else
      copy(child, element.add(child.name()), lines, depth + 1);
  }
}

void append(pugi::xml_node parent, const Element& element) {
  pugi::xml_node node = parent.append_child(element.tag.c_str());
  for (const auto& [name, value] : element.attributes) {
    // Tiled keeps a value of several lines as text, where it stays readable. But readers of XML
    // skip text that is all blank.
    if (name == "value" && value.find('\n') != std::string::npos && !trimmed(value).empty())
      node.text() = value.c_str();
    else
      node.append_attribute(name.c_str()) = value.c_str();
  }
  if (!element.text.empty())
    node.text() = element.text.c_str();
  for (const Element& child : element.children)
    append(node, child);
}

} // namespace

Element parseXml(std::string_view text, std::string_view file) {
  LineCounter lines(text);
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (!result)
    throw InputError(file, lines.lineAt(result.offset),
                     fmt::format("the XML is damaged: {}", result.description()));
  Element root{.tag = document.document_element().name(), .file = file};
  copy(document.document_element(), root, lines, 1);
  return root;
}

std::string writeXml(const Element& root) {
  pugi::xml_document document;
  append(document, root);
  std::ostringstream out;
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  document.save(out, " ", pugi::format_indent | pugi::format_no_declaration);
  return out.str();
}

} // namespace pcat::formats::tiled
