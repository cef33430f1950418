// The game in a window.
#pragma once

#include "desktop/paths.hpp"

namespace loop {
class Game;
}

namespace desktop {

// Opens the launcher, or with `fly` the cockpit, and returns when the player quits.
// Throws std::runtime_error if there is no display.
void run_window(loop::Game& game, const Paths& paths, bool fly);

}  // namespace desktop
