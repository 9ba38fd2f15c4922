#include "support/catch.hpp"
#include "text/plural_rule.hpp"
#include "text/po_file.hpp"
#include "text/translate.hpp"

using namespace pcat::text;

namespace {

/// Installs a little Polish, which has three plural forms.
struct Polish {
  Polish() {
    Catalogue catalogue{[](std::int64_t count) -> std::size_t {
      const bool few = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
      return count == 1 ? 0 : few ? 1 : 2;
    }};
    catalogue.add("", "{count} cat", {"{count} kot", "{count} koty", "{count} kotów"});
    catalogue.add("", "{a} before {b}", {"{b} po {a}"});
    catalogue.add("", "Back", {"Wróć"});
    catalogue.add("body", "Back", {"Plecy"});
    catalogue.add("", "Not done yet", {""});
    install(std::move(catalogue));
  }
  ~Polish() { install(Catalogue{}); }
};

} // namespace

TEST_CASE("with no catalogue the English is shown", "[text]") {
  CHECK(tr("{a} before {b}", {{"a", "one"}, {"b", 2}}) == "one before 2");
  CHECK(trPlural("{count} cat", "{count} cats", 1) == "1 cat");
  CHECK(trPlural("{count} cat", "{count} cats", 0) == "0 cats");
}

TEST_CASE("a value is never read as a placeholder, and unknown braces stay", "[text]") {
  CHECK(fill("{a}{b} {c} {{a}} {", {{"a", "{b}"}, {"b", "x"}}) == "{b}x {c} {{b}} {");
}

TEST_CASE_METHOD(Polish, "a translation may put the values in another order", "[text]") {
  CHECK(tr("{a} before {b}", {{"a", 1}, {"b", 2}}) == "2 po 1");
}

TEST_CASE_METHOD(Polish, "a language has its own plural forms", "[text]") {
  CHECK(trPlural("{count} cat", "{count} cats", 1) == "1 kot");
  CHECK(trPlural("{count} cat", "{count} cats", 22) == "22 koty");
  CHECK(trPlural("{count} cat", "{count} cats", 12) == "12 kotów");
}

TEST_CASE_METHOD(Polish, "a context tells two meanings apart", "[text]") {
  constexpr Message kBack = markIn("body", "Back");
  CHECK(tr("Back") == "Wróć");
  CHECK(trData("Back") == "Wróć");
  CHECK(trIn("body", "Back") == "Plecy");
  CHECK(tr(kBack) == "Plecy");
}

TEST_CASE_METHOD(Polish, "what is not translated is shown in English", "[text]") {
  CHECK(tr("Not done yet") == "Not done yet");
  CHECK(trPlural("{count} dog", "{count} dogs", 5) == "5 dogs");
}

TEST_CASE("a .po file reads the same however it was saved", "[text]") {
  std::string file = R"(# A comment.
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "body"
msgid "Back"
  msgstr "Plecy"
msgid ""
"Say "
"\"hi\""
msgstr "a\\b\nc"

#, fuzzy
msgid "Guess"
msgstr "Może"

#, fuzzy
#~ msgid "Old"
#~ msgstr "Stary"

msgid "cat"
msgid_plural "cats"
msgstr[0] "kot"
msgstr[1] "koty"
msgstr[2] "kotów")";
  if (GENERATE(false, true)) {
    for (std::size_t at = file.find('\n'); at != std::string::npos; at = file.find('\n', at + 2))
      file.insert(at, "\r");
    file.insert(0, "\xef\xbb\xbf");
  }
  const Catalogue catalogue = parsePo(file);
  CHECK(catalogue.language() == "pl");
  CHECK(catalogue.find("body", "Back") == "Plecy");
  CHECK(catalogue.find("", "Say \"hi\"") == "a\\b\nc");
  CHECK_FALSE(catalogue.find("", "Guess"));
  CHECK(catalogue.findPlural("cat", 1) == "kot");
  CHECK(catalogue.findPlural("cat", 22) == "koty");
  CHECK(catalogue.findPlural("cat", 112) == "kotów");
}

TEST_CASE("a mistake in a .po file is named with its line", "[text]") {
  CHECK_THROWS_WITH(parsePo("msgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"\nmsgstr \"d\n"),
                    "line 5: expected text in double quotes");
  CHECK_THROWS_WITH(parsePo("msgid \"a\"\nmsgid \"b\"\n"), "line 2: expected msgstr");
}

TEST_CASE("a plural formula follows C, and a bad one is refused", "[text]") {
  CHECK(parsePluralRule("1 + n * 2 - 3 - 1")(5) == 7);
  CHECK(parsePluralRule("n == 0 || n == 1 && n > 5")(0) == 1);
  CHECK(parsePluralRule("!n ? 4 : n / 0")(3) == 0);
  CHECK_THROWS(parsePluralRule(GENERATE("", "n >", "(n", "n ? 1", "m", "n n")));
}
