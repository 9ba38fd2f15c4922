#include "support/catch.hpp"
#include "text/catalogue.hpp"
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
