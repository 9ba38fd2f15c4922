#ifdef __linux__

#include "text_check.hpp"

#include "support/catch.hpp"
#include "text/languages.hpp"

namespace pcat::test {
namespace {

using Item = ui::TextLog::Item;
using view::Rect;

class BlankTarget : public view::Target {
public:
  explicit BlankTarget(view::Size size) : size_(size) {}

  view::Size size() const override { return size_; }
  void clear(view::Pixel) override {}
  void rect(const Rect&, view::Shade) override {}
  void triangle(const view::Corner&, const view::Corner&, const view::Corner&,
                view::Shade) override {}
  void convex(std::span<const view::Corner>, view::Pixel) override {}
  void image(const view::SharedImage&, int, int, view::Pixel) override {}

private:
  view::Size size_;
};

bool encloses(const Rect& outer, const Rect& inner) {
  return inner.left >= outer.left && inner.right() <= outer.right() && inner.top >= outer.top &&
         inner.bottom() <= outer.bottom();
}

bool overlap(const Rect& a, const Rect& b) {
  return a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom();
}

void checkLine(const ui::TextLog::Layer& layer, std::size_t index, Faults& faults) {
  const Item& line = layer.items[index];
  const Rect ink = line.box.grown(-1); // Letters stop short of the room that they take.
  Rect surface = layer.screen;
  for (std::size_t before = 0; before < index; ++before)
    if (const Item& item = layer.items[before]; item.text.empty() && overlap(item.box, ink))
      surface = item.box;
  if (!encloses(surface, ink) || !encloses(layer.screen, ink))
    faults.push_back("sticks out: " + line.text);

  for (std::size_t after = index + 1; after < layer.items.size(); ++after) {
    const Item& item = layer.items[after];
    // The digits of the timer are set one by one, closer than their widths.
    const bool digits = line.text.size() == 1 && item.text.size() == 1;
    if (!digits && overlap(item.box, ink))
      faults.push_back("covered: " + line.text + ", by " +
                       (item.text.empty() ? "a card" : item.text));
  }
}

std::string pseudo(std::string english) {
  bool inPlaceholder = false;
  for (char& letter : english) {
    inPlaceholder = letter == '{' || (inPlaceholder && letter != '}');
    if (!inPlaceholder && letter >= 'a' && letter <= 'z')
      letter = static_cast<char>(letter - 'a' + 'A');
  }
  return "«" + english + "»";
}

text::Catalogue pseudoCatalogue() {
  text::Catalogue catalogue;
  for (const text::PoEntry& message : templateMessages())
    catalogue.add(message.context, message.english,
                  {pseudo(message.english), pseudo(message.englishPlural)});
  return catalogue;
}

} // namespace

ui::TextLog TextCheck::logOf(view::Size size, const Drawing& draw) {
  BlankTarget target{size};
  view::Canvas canvas{target};
  ui::TextLog log;
  draw({canvas, font_, &log});
  return log;
}

Faults TextCheck::faultsIn(view::Size size, const Drawing& draw) {
  const ui::TextLog log = logOf(size, draw);
  Faults faults;
  for (const std::string& text : log.cut)
    faults.push_back("cut short: " + text);
  for (const std::string& text : log.messages)
    if (!font().hasLettersFor(text))
      faults.push_back("lacks a letter: " + text);
  for (const ui::TextLog::Layer& layer : log.layers)
    for (std::size_t index = 0; index < layer.items.size(); ++index)
      if (!layer.items[index].text.empty())
        checkLine(layer, index, faults);
  return faults;
}

const std::vector<text::PoEntry>& templateMessages() {
  static const std::vector<text::PoEntry> messages = [] {
    auto entries = text::parsePoEntries(outputOf({PCAT_SOURCE_DIR "/src/text/make-template"}));
    entries.erase(entries.begin()); // The header.
    return entries;
  }();
  return messages;
}

std::vector<std::string> translatedLanguages() {
  std::vector<std::string> codes;
  for (const text::Language& language : text::languages())
    if (language.code != "en")
      codes.push_back(language.code);
  return codes;
}

InLanguage::InLanguage(const std::string& code) { text::useLanguage(code); }

InLanguage::~InLanguage() { text::install(text::Catalogue{}); }

PseudoLanguage::PseudoLanguage() {
  static const text::Catalogue catalogue = pseudoCatalogue();
  text::install(catalogue);
}

PseudoLanguage::~PseudoLanguage() { text::install(text::Catalogue{}); }

bool PseudoLanguage::covers(std::string_view text) {
  int depth = 0;
  int messages = 0;
  int lettersOutside = 0;
  int outside = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] >= 'a' && text[at] <= 'z')
      return false;
    if (text.substr(at).starts_with("«")) {
      messages += depth == 0;
      ++depth;
    } else if (text.substr(at).starts_with("»")) {
      --depth;
      ++at;
    } else if (depth == 0) {
      ++outside;
      lettersOutside += text[at] >= 'A' && text[at] <= 'Z';
    }
  }
  if (messages == 0)
    return lettersOutside <= 1;
  return messages == 1 && outside == 0;
}

} // namespace pcat::test

#endif
