// Starts a player's own tables, and lists what is wrong with any.
#pragma once

#include "desktop/pages/visit.hpp"

namespace desktop {

void show_mods(Visit& visit);

}  // namespace desktop
