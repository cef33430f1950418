// Clear Skies starts here. To read on: cli/command_line.cpp turns the arguments into a subcommand,
// loop/game.hpp is the game loop that they all drive, and desktop/run.hpp puts that loop in a window.
#include <iostream>

#include "cli/command_line.hpp"
#include "cli/terminal.hpp"

int main(int argc, char** argv) {
  return cli::with_terminal(
      [&] { return cli::run({argv + 1, argv + argc}, desktop::find_paths, {std::cout, std::cerr}); });
}
