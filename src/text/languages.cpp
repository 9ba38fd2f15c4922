#include "text/languages.hpp"

#include "assets/assets.hpp"
#include "text/po_file.hpp"
#include "text/user_locales.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace pcat::text {
namespace {

/// English has an empty file, since the messages are written in it.
constexpr auto kTranslations = std::to_array<Asset>({
    {"languages/en.po", ""},
#include "translations.inc"
});

/// "ja" for "languages/ja.po".
std::string_view codeOf(const Asset& translation) {
  const std::string_view name = translation.path.substr(translation.path.rfind('/') + 1);
  return name.substr(0, name.find('.'));
}

/// "pt_br" for "pt-BR.UTF-8".
std::string normalised(std::string_view locale) {
  std::string plain{locale.substr(0, locale.find_first_of(".@"))};
  for (char& letter : plain)
    letter =
        letter == '-' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return plain;
}

std::string withoutCountry(std::string_view locale) {
  return normalised(locale.substr(0, locale.find_first_of("_-")));
}

} // namespace

std::vector<Language> languages() {
  std::vector<Language> all;
  all.reserve(std::size(kTranslations));
  for (const Asset& translation : kTranslations)
    all.push_back({std::string{codeOf(translation)},
                   translation.bytes.empty() ? "English"
                                             : poHeaderField(translation.bytes, "X-Native-Name")});
  return all;
}

std::optional<std::string> languageFor(std::string_view locale) {
  for (const auto simplified : {normalised, withoutCountry})
    for (const Asset& translation : kTranslations)
      if (simplified(codeOf(translation)) == simplified(locale))
        return std::string{codeOf(translation)};
  return std::nullopt;
}

std::string systemLanguage() {
  for (const std::string& locale : userLocales())
    if (const std::optional<std::string> code = languageFor(locale))
      return *code;
  return "en";
}

void useLanguage(std::string_view locale) {
  const std::string code = languageFor(locale).value_or(systemLanguage());
  const std::string_view file = std::ranges::find(kTranslations, code, codeOf)->bytes;
  install(file.empty() ? Catalogue{} : parsePo(file));
}

std::string languageInUse() { return installedCatalogue()->language(); }

} // namespace pcat::text
