#include "game/menu.hpp"
#include "support/catch.hpp"
#include "support/test_tuning.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace std::chrono_literals;

TEST_CASE("the focus passes over headings, and wraps round", "[menu]") {
  const auto nothing = [] {};
  Menu menu;
  menu.setItems({{.label = "One"},
                 button("a", nothing),
                 button("b", nothing),
                 {.label = "Two"},
                 button("c", nothing)});
  CHECK(menu.focus() == 1);
  menu.press(MenuKey::up);
  CHECK(menu.focus() == 4);
  menu.press(MenuKey::up);
  CHECK(menu.focus() == 2);
  menu.press(MenuKey::next);
  CHECK(menu.focus() == 4);
  menu.setItems({button("a", nothing)});
  CHECK(menu.focus() == 0);
}

TEST_CASE("an empty menu ignores every key", "[menu]") {
  Menu menu;
  menu.setItems({});
  CHECK_FALSE(menu.press(GENERATE(MenuKey::up, MenuKey::left, MenuKey::confirm, MenuKey::next)));
}

TEST_CASE("a slider moves in its steps and stays in its range", "[menu]") {
  int speed = 95;
  const MenuItem item = slider("Speed", speed, {50, 100, 5, true});
  CHECK(item.value == "95%");
  item.adjust(1);
  item.adjust(1);
  CHECK(speed == 100);
  item.slide(0.42F);
  CHECK(speed == 70);
}

TEST_CASE("a held direction repeats after a pause, and confirming never does", "[menu]") {
  const auto repeatsOf = [](Control control, int frames) {
    Repeater repeater;
    repeater.press(control);
    int repeats = 0;
    for (; frames > 0; --frames)
      repeats += repeater.advance(10ms).has_value();
    return repeats;
  };
  CHECK(repeatsOf(Control::dpadDown, 30) == 0);
  CHECK(repeatsOf(Control::dpadDown, 100) == 9);
  CHECK(repeatsOf(Control::enter, 100) == 0);
}

TEST_CASE("an arrow that is held on a switch moves it only once", "[menu]") {
  bool on = false;
  Menu menu;
  for (const MenuKey key : {MenuKey::right, MenuKey::right, MenuKey::left, MenuKey::left}) {
    menu.setItems({toggle("Fullscreen", on)});
    menu.press(key);
    CHECK(on == (key == MenuKey::right));
  }
}
