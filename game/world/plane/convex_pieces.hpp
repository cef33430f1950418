// Cuts an area of any shape, holes and all, into convex patches.
#pragma once

#include <vector>

#include "world/plane/area.hpp"
#include "world/shapes.hpp"

namespace world {

inline constexpr std::size_t most_patch_corners = 12;

// The area's rings must not cross. A cut may end part way along a neighbour's side, where rounding would open
// a crack on the screen, so each piece laps over the next by up to `lap_m`.
void add_convex_pieces(const Area& area, double lap_m, base::Finish finish, Showing showing,
                       std::vector<Patch>& patches);

}  // namespace world
