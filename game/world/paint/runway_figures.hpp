// The shapes of the figures and letters that are painted on runways.
#pragma once

#include <vector>

#include "world/plane/area.hpp"

namespace world {

inline constexpr base::Vec2 figure_size{6, 12};

// Convex, anticlockwise strokes in a box of `figure_size`, with x to the right and y up. None for a character
// that runways do not use.
std::vector<Path> strokes_of(char character);

}  // namespace world
