#pragma once

#include "ui/editor/desk.hpp"
#include "ui/menus/menu_screen.hpp"

namespace pcat::ui {

/// Every piece, with its picture and its name. `desk` must outlive it.
std::shared_ptr<Screen> makePalette(const MenuContext& context, Desk& desk, Theme world);

} // namespace pcat::ui
