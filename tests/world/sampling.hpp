// Seeded places to ask the world about, and the questions that the view's tiles would ask there.
#pragma once

#include "base/noise.hpp"
#include "world/shapes.hpp"

namespace world {

inline base::Vec2 point_within(double range_m, base::Dice& dice) {
  return {dice.between(-range_m, range_m), dice.between(-range_m, range_m)};
}

inline Survey tile_at(base::Vec2 point_m, double side_m) {
  const base::Vec2 low = glm::floor(point_m / side_m) * side_m;
  return {{low, low + side_m}, side_m > 256 ? 2.5 * side_m : 0};
}

}  // namespace world
