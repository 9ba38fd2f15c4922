#include "formats/history/constant_history.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace pcat;
using namespace pcat::formats;

TEST_CASE("Every constant has one row in assets/history/constants.txt", "[history]") {
  for (const Constant& constant : constants()) {
    INFO("Add this line to the end of assets/history/constants.txt:\n  "
         << constant.name << " BEFORE " << constant.value
         << "\nBEFORE is the value that plays as the game did without this constant.");
    CHECK(std::count_if(constantHistory().begin(), constantHistory().end(),
                        [&](const ConstantHistory& row) { return row.constant == &constant; }) ==
          1);
  }
}
