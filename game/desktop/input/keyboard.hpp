// Keys are bound by position, and named by what the player's layout prints on them.
#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "loop/settings.hpp"

namespace desktop {

// All that a press does. Alt+Enter is full screen, and other chords are left to the desktop.
std::vector<loop::Action> actions_of(const loop::Keys& keys, const SDL_Keysym& press);

// `meaning` is what the layout makes of the position. A label is one word, so that a list of them is clear.
std::string label_of(SDL_Scancode position, SDL_Keycode meaning);
loop::Keys labels_of(const loop::Keys& keys);

}  // namespace desktop
