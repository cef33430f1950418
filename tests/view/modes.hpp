// Every display mode, for tests of the picture to go through.
#pragma once

#include <array>

#include "display/mode.hpp"

namespace view {

inline constexpr std::array all_modes{display::Mode::vga, display::Mode::cga, display::Mode::cga_text,
                                      display::Mode::hercules, display::Mode::native};

}  // namespace view
