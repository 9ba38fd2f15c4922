#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::text {

struct Language {
  std::string code; ///< Such as "ja" or "pt_BR".
  std::string name; ///< In the language itself.
};

/// English, and then each translation in assets/languages.
std::vector<Language> languages();

/// The code of the language that suits a locale, such as "pt_BR" for "pt-PT" or "pt_BR.UTF-8".
std::optional<std::string> languageFor(std::string_view locale);

/// The first of the user's languages that the game has, or else English.
std::string systemLanguage();

/// Installs the language that suits `locale`, or the system's if none does.
void useLanguage(std::string_view locale);

std::string languageInUse();

} // namespace pcat::text
