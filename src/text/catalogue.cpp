#include "text/catalogue.hpp"

namespace pcat::text {
namespace {

Catalogue& theCatalogue() {
  static Catalogue catalogue;
  return catalogue;
}

} // namespace

Catalogue::Catalogue(PluralRule pluralRule) : pluralRule_(std::move(pluralRule)) {}

void Catalogue::add(std::string context, std::string english, std::vector<std::string> forms) {
  messages_.insert_or_assign({std::move(context), std::move(english)}, std::move(forms));
}

std::optional<std::string_view> Catalogue::find(std::string_view context,
                                                std::string_view english) const {
  return findForm(Key{context, english}, 0);
}

std::optional<std::string_view> Catalogue::findPlural(std::string_view english,
                                                      std::int64_t count) const {
  return findForm(Key{"", english}, pluralRule_(count));
}

std::optional<std::string_view> Catalogue::findForm(const Key& key, std::size_t form) const {
  const auto found = messages_.find(key);
  if (found == messages_.end() || form >= found->second.size() || found->second[form].empty())
    return std::nullopt;
  return found->second[form];
}

void install(Catalogue catalogue) { theCatalogue() = std::move(catalogue); }

const Catalogue& installedCatalogue() { return theCatalogue(); }

} // namespace pcat::text
