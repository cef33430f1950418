// The foam that an aeroplane leaves on the water.
#pragma once

#include <vector>

#include "flight/state.hpp"
#include "world/shapes.hpp"

namespace view {

// It grows with speed, in whole steps. Zero is no wake at all.
int wake_size(const flight::State& state);

// On water at z = 0, behind a hull at the origin that moves along the x axis.
std::vector<world::Solid> wake_shape(int size);

}  // namespace view
