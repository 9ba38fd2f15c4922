#include "game/input/bindings.hpp"
#include "game/input/labels.hpp"
#include "game/input/old_bindings.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::game;

namespace {

/// Leaves the labels as it found them.
struct Labels {
  Labels() = default;
  Labels(const Labels&) = delete;
  Labels& operator=(const Labels&) = delete;
  ~Labels() {
    setLayout({});
    setPadFamily(PadFamily::xbox);
  }
};

Layout french() {
  using enum Control;
  return {{q, U'a'}, {w, U'z'},      {a, U'q'},         {z, U'w'},
          {k, U'k'}, {digit2, U'é'}, {apostrophe, U'ù'}};
}

} // namespace

TEST_CASE_METHOD(Labels, "a key is labelled with what the layout puts on it", "[labels]") {
  setLayout(french());
  CHECK(labelOf(Control::w) == "Z");
  CHECK(labelOf(Control::apostrophe) == "Ù");
  CHECK(labelOf(Control::digit2) == "2");
  CHECK(letterOn(Control::w) == Control::z);

  setLayout({{Control::w, U'ц'}, {Control::grave, U'ё'}, {Control::period, U'.'}});
  CHECK(labelOf(Control::w) == "Ц");
  CHECK(labelOf(Control::grave) == "Ё");
  CHECK(labelOf(Control::period) == "Period");
  CHECK(letterOn(Control::w) == Control::w);
}

TEST_CASE_METHOD(Labels, "what a known pad's control is called can be written in the settings",
                 "[labels]") {
  using enum Control;
  setPadFamily(GENERATE(PadFamily::xbox, PadFamily::playStation, PadFamily::nintendo,
                        PadFamily::eightBitDo, PadFamily::steamDeck));
  for (const Control control : {padA, padB, padX, padY, padLb, padRb, padBack, padStart, padLs,
                                padRs, zPlus, rPlus, uMinus, uPlus, vMinus, vPlus}) {
    INFO(labelOf(control));
    CHECK(controlNamed(labelOf(control), Device::pad) == control);
  }
}

TEST_CASE_METHOD(Labels, "the letters that were bound in pcat 0.1 do what they did", "[labels]") {
  formats::Settings settings = formats::parseSettings(
      "format = 1\n[keys]\njump = [\"Z\", \"K\", \"Space\", \"Oops\"]\n", "");
  CHECK_FALSE(migrateKeys(settings));
  setLayout(french());
  CHECK(migrateKeys(settings));
  CHECK(settings.keys == formats::BindingNames{{"jump", {"W", "K", "Space", "Oops"}}});
  CHECK(Bindings{settings}.prompt(Action::jump, Device::keyboard) == "Z");

  settings = formats::parseSettings(formats::writeSettings(settings), "");
  CHECK_FALSE(migrateKeys(settings));
}
