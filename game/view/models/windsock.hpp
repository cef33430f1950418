// A windsock, which points where the wind goes and hangs lower the lighter it is.
#pragma once

#include <vector>

#include "base/space.hpp"
#include "world/shapes.hpp"

namespace view {

inline constexpr int windsock_lift_steps = 10;

// From 0, limp, to `windsock_lift_steps`, straight out in fifteen knots.
int windsock_lift(double wind_mps);

// With its pole's foot at the origin, for a wind that blows along the x axis.
std::vector<world::Solid> windsock_shape(int lift);

}  // namespace view
