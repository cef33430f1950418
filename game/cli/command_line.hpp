// The program's subcommands and options.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "desktop/paths.hpp"

namespace cli {

// `arguments` leaves out the program's name. Returns the exit status, and throws nothing.
int run(std::vector<std::string> arguments, const std::function<desktop::Paths()>& find_paths,
        const Console& console);

}  // namespace cli
