// Keys are bound by position, and named by what the player's layout prints on them.
#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "loop/settings.hpp"

namespace desktop {

// All that a key does: two actions may share one. Esc always leads to the launcher, whatever else does.
std::vector<loop::Action> actions_of(const loop::Keys& keys, SDL_Scancode position);

// The same with modifiers: Alt+Enter is full screen, and other chords are left to the desktop.
std::vector<loop::Action> actions_of(const loop::Keys& keys, const SDL_Keysym& press);

// `meaning` is what the layout makes of the position.
std::string label_of(SDL_Scancode position, SDL_Keycode meaning);
loop::Keys labels_of(const loop::Keys& keys);

}  // namespace desktop
