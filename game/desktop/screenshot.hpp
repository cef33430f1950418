// Saves the picture for the player.
#pragma once

#include <filesystem>
#include <string>

#include "display/screen.hpp"

namespace desktop {

// Writes a new file, with the true pixel shape, under the preference folder. Returns what to tell the player,
// whether or not it could.
std::string save_screenshot(const display::Screen& screen, const std::filesystem::path& preferences);

}  // namespace desktop
