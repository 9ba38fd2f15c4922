#include "formats/text.hpp"

#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace pcat::formats;

TEST_CASE("printable text keeps every letter, and shows all that a terminal would obey", "[text]") {
  CHECK(printable("café 猫 🐈 \\x") == "café 猫 🐈 \\x");
  CHECK(printable("\x1b[2J\a\n\r\t\x7f") == R"(\x1b[2J\x07\x0a\x0d\x09\x7f)");
  CHECK(printable("\xC2\x9B"
                  "2J \x9B") == R"(\xc2\x9b2J \x9b)");
  CHECK(printable("\xC0\x9B \xED\xA0\x80 \xE7\x8C") == R"(\xc0\x9b \xed\xa0\x80 \xe7\x8c)");
}

TEST_CASE("any bytes become printable in one go", "[text]") {
  pcat::test::Dice dice(1);
  for (int round = 0; round < 500; ++round) {
    std::string bytes(dice.below(12), '\0');
    for (char& byte : bytes)
      byte = static_cast<char>(dice.below(256));
    const std::string shown = printable(bytes);
    REQUIRE(isUtf8(shown));
    REQUIRE(printable(shown) == shown);
  }
}

TEST_CASE("a long value is cut short between characters", "[text]") {
  const std::string start(39, 'a');
  CHECK(inQuotes(start + "猫") == "'" + start + "猫'");
  CHECK(inQuotes(start + "猫猫") == "'" + start + "猫...'");
}
