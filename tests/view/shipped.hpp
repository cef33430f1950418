// The game's own tables and fonts, for tests of the picture.
#pragma once

#include <array>
#include <filesystem>

#include "display/mode.hpp"
#include "tables/catalogue.hpp"

namespace view {

inline const std::filesystem::path shipped_assets = SOURCE_FOLDER "/assets";
inline const std::filesystem::path shipped_font = FONT_FOLDER "/DejaVuSans-Bold.ttf";

inline constexpr std::array all_modes{display::Mode::vga, display::Mode::cga, display::Mode::cga_text,
                                      display::Mode::hercules, display::Mode::native};

inline const tables::Catalogue& shipped_tables() {
  static const tables::Catalogue catalogue =
      tables::read_catalogue(std::array{std::filesystem::path(SOURCE_FOLDER "/data")});
  return catalogue;
}

}  // namespace view
