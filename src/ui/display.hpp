#pragma once

namespace pcat::ui {

/// Throws `formats::InputError` if no window can be opened. Call it before anything that touches
/// SFML's graphics, which would abort the process instead.
void requireDisplay();

} // namespace pcat::ui
