#ifdef __linux__

#include "game.hpp"
#include "terminal.hpp"
#include "text/languages.hpp"
#include "text_check.hpp"

#include <map>
#include <set>

using namespace pcat;
using namespace pcat::test;
using game::Control;

namespace {

/// The words in braces. A plural form may leave its count out, as in "one level".
std::set<std::string> placeholdersOf(const std::string& text, bool plural) {
  std::set<std::string> names;
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1))
    names.insert(text.substr(at, text.find('}', at) - at + 1));
  if (plural)
    names.erase("{count}");
  return names;
}

/// What is wrong with the installed language's translation of a message, or nothing.
std::string faultIn(const text::PoEntry& message, const view::Font& font) {
  const auto catalogue = text::installedCatalogue();
  const bool plural = !message.englishPlural.empty();
  for (int count = 0; count <= (plural ? 120 : 0); ++count) {
    const auto found = plural ? catalogue->findPlural(message.english, count)
                              : catalogue->find(message.context, message.english);
    if (!found)
      return "untranslated: ";
    if (placeholdersOf(std::string{*found}, plural) != placeholdersOf(message.english, plural))
      return "other words in braces: ";
    if (!font.hasLettersFor(*found))
      return "lacks a letter: ";
  }
  return {};
}

/// While it lives, of the variables that name a language only these are set.
class Locale {
public:
  explicit Locale(const std::map<std::string, std::string>& variables) {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
      const char* value = std::getenv(name);
      before_[name] = value == nullptr ? "" : value;
      setenv(name, variables.contains(name) ? variables.at(name).c_str() : "", 1);
    }
  }

  ~Locale() {
    for (const auto& [name, value] : before_)
      setenv(name.c_str(), value.c_str(), 1);
  }

private:
  std::map<std::string, std::string> before_;
};

std::string languageWith(const std::map<std::string, std::string>& variables) {
  const Locale locale{variables};
  return text::systemLanguage();
}

} // namespace

TEST_CASE("every language has every message, and a letter for all of it", "[window][languages]") {
  const TextCheck check;
  REQUIRE(templateMessages().size() > 1000);
  REQUIRE(translatedLanguages().size() >= 7);
  for (const std::string& code : translatedLanguages()) {
    const InLanguage language{code};
    CHECK(text::languageInUse() == code);
    Faults faults;
    for (const text::PoEntry& message : templateMessages())
      if (const std::string fault = faultIn(message, check.font()); !fault.empty())
        faults.push_back(fault + message.english);
    INFO("in " << code);
    CHECK(faults == kNoFaults);
  }
}

TEST_CASE("each language counts in its own way", "[languages]") {
  const auto levels = [](const std::string& code, int count) {
    const InLanguage language{code};
    return text::trPlural("{count} level", "{count} levels", count);
  };
  CHECK(levels("ru", 21) == "21 уровень");
  CHECK(levels("ru", 3) == "3 уровня");
  CHECK(levels("ru", 12) == "12 уровней");
  CHECK(levels("fr", 0) == "0 niveau");
  CHECK(levels("es", 0) == "0 niveles");
  CHECK(levels("ja", 2) == "2ステージ");
}

TEST_CASE("the language follows the system, whether or not its locale is installed",
          "[languages]") {
  CHECK(languageWith({}) == "en");
  CHECK(languageWith({{"LANG", "ja_JP.UTF-8"}}) == "ja");
  CHECK(languageWith({{"LANG", "pt_PT@euro"}}) == "pt_BR");
  CHECK(languageWith({{"LANG", "ja"}, {"LC_MESSAGES", "zh-Hans"}}) == "zh_CN");
  CHECK(languageWith({{"LC_MESSAGES", "ru"}, {"LC_ALL", "C.UTF-8"}}) == "en");
  CHECK(languageWith({{"LC_ALL", "ru"}, {"LANGUAGE", "tlh::de_AT:fr"}}) == "de");
  CHECK(languageWith({{"LC_ALL", "ru"}, {"LANGUAGE", "en_GB:fr"}}) == "en");
  CHECK(languageWith({{"LC_ALL", "ru"}, {"LANGUAGE", "tlh"}}) == "ru");
}

TEST_CASE_METHOD(Game, "the options change the language at once, and keep it", "[languages]") {
  const Locale locale{{{"LANG", "fr_FR"}}};
  const InLanguage language{""};
  shell.showTitle();
  open(ui::Page::options);
  tap(Control::up);
  tap(Control::right, 2);
  CHECK(screen() == "Optionen");
  frames(20);
  CHECK(onDisk().settings().language == "de");

  tap(Control::left, 2);
  CHECK(text::languageInUse() == "fr");
  CHECK(settings.language.empty());
}

TEST_CASE_METHOD(Desktop, "--lang overrules the stored language for one run",
                 "[window][languages]") {
  create_directories(folders().settingsFile().parent_path());
  std::ofstream{folders().settingsFile()} << "format = 1\nlanguage = \"es\"\n";
  start({"--lang", "de"});
  awaitScreen("Titelbild");
  CHECK(closeWindow() == 0);
  start({});
  CHECK_THAT(awaitScreen("Pantalla"), ContainsSubstring("Pantalla de t"));
}

TEST_CASE_METHOD(Terminal, "the command line is English, and names a bad language", "[languages]") {
  CHECK(output("export LANGUAGE=ja; pcat levels") == output("export LANGUAGE=en; pcat levels"));
  const Outcome unknown = run("export LANGUAGE=ja; pcat --lang tlh");
  CHECK(unknown.status == 2);
  CHECK_THAT(unknown.errors, ContainsSubstring("--lang: expected en, de, "));
  write("bad.po", "msgid \"Play\"\nPlay\n");
  CHECK_THAT(run("pcat --lang bad.po").errors,
             ContainsSubstring("bad.po: line 2: expected msgstr"));
}

#endif
