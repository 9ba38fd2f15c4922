#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pcat::text {

/// The translations of one language, as a gettext `.po` file holds them. An empty one is English.
class Catalogue {
public:
  /// Which of a message's forms goes with a count, from 0.
  using PluralRule = std::function<std::size_t(std::int64_t count)>;

  /// One form for a count of one, and a second for any other.
  static std::size_t englishPlural(std::int64_t count) { return count == 1 ? 0 : 1; }

  explicit Catalogue(PluralRule pluralRule = englishPlural, std::string language = "en");

  /// Its code, such as "ja" or "pt_BR".
  const std::string& language() const { return language_; }

  /// `forms` has one translation, or one for each plural form. `english` is the singular.
  void add(std::string context, std::string english, std::vector<std::string> forms);

  /// Nothing if the message is missing, or its translation is empty.
  std::optional<std::string_view> find(std::string_view context, std::string_view english) const;
  std::optional<std::string_view> findPlural(std::string_view english, std::int64_t count) const;

private:
  using Key = std::pair<std::string, std::string>; ///< The context, and the English.

  std::optional<std::string_view> findForm(const Key& key, std::size_t form) const;

  PluralRule pluralRule_;
  std::string language_;
  std::map<Key, std::vector<std::string>> messages_;
};

/// Makes `catalogue` the language of the game. Other threads may be translating meanwhile.
void install(Catalogue catalogue);

std::shared_ptr<const Catalogue> installedCatalogue();

} // namespace pcat::text
