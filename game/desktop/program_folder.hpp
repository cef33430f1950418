// Where the running program's own file is, behind any symbolic links.
#pragma once

#include <filesystem>

namespace desktop {

// In a macOS bundle this is the Resources folder. Throws std::runtime_error if the system will not say.
std::filesystem::path find_program_folder();

}  // namespace desktop
