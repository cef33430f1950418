// Where the game's own files and the player's files are. None of this needs a display.
#pragma once

#include <filesystem>

namespace desktop {

struct Paths {
  std::filesystem::path data{};    // The shipped tables.
  std::filesystem::path assets{};  // Scenery, challenges and credits.
  std::filesystem::path font{};    // DejaVu Sans.
  std::filesystem::path bold_font{};
  // Settings, mods and screenshots. Empty where the system gives no folder that can be made.
  std::filesystem::path preferences{};
};

// Looks beside the running program, whatever folder it was started from and through whatever links.
// Throws std::runtime_error, naming the folders that it tried, if the game's files are missing.
Paths find_paths();

// The folder that holds the game's files for a program in `program_folder`: in a build tree or an
// installed one. Throws as find_paths does.
std::filesystem::path find_shipped_folder(const std::filesystem::path& program_folder);

}  // namespace desktop
