#include "text/user_locales.hpp"

#include <array>
#include <cstdlib>
#include <sstream>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <CoreFoundation/CoreFoundation.h>
#endif

namespace pcat::text {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// The language of a desktop that does not put it in the environment.
std::string desktopLocale() {
  std::array<char, 64> name{};
#if defined(_WIN32)
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(), name.size());
#elif defined(__APPLE__)
  const CFArrayRef preferred = CFLocaleCopyPreferredLanguages();
  if (CFArrayGetCount(preferred) > 0)
    CFStringGetCString(static_cast<CFStringRef>(CFArrayGetValueAtIndex(preferred, 0)), name.data(),
                       name.size(), kCFStringEncodingUTF8);
  CFRelease(preferred);
#endif
  return name.data();
}

/// The first of these that is set overrules the others.
std::string messagesLocale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
    if (!variable(name).empty())
      return variable(name);
  return desktopLocale();
}

} // namespace

std::vector<std::string> userLocales() {
  std::vector<std::string> locales;
  std::istringstream list{variable("LANGUAGE")};
  for (std::string locale; std::getline(list, locale, ':');)
    locales.push_back(locale);
  locales.push_back(messagesLocale());
  return locales;
}

} // namespace pcat::text
