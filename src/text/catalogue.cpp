#include "text/catalogue.hpp"

#include <mutex>

namespace pcat::text {
namespace {

struct Installed {
  std::mutex mutex;
  std::shared_ptr<const Catalogue> catalogue = std::make_shared<Catalogue>();
};

Installed& installed() {
  static Installed one;
  return one;
}

} // namespace

Catalogue::Catalogue(PluralRule pluralRule, std::string language)
    : pluralRule_(std::move(pluralRule)), language_(std::move(language)) {}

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

void install(Catalogue catalogue) {
  const std::scoped_lock lock{installed().mutex};
  installed().catalogue = std::make_shared<Catalogue>(std::move(catalogue));
}

std::shared_ptr<const Catalogue> installedCatalogue() {
  const std::scoped_lock lock{installed().mutex};
  return installed().catalogue;
}

} // namespace pcat::text
