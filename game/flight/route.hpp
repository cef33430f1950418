// Plans a way from anywhere in the air to the start of final, over ground that the aeroplane can clear.
#pragma once

#include <vector>

#include "flight/airframe.hpp"
#include "flight/approach.hpp"
#include "flight/state.hpp"

namespace flight {

struct Route {
  std::vector<base::Vec3> points_m{};  // Close together. The last is on the glide slope, lined up.
  double airspeed_mps = 0;             // Equivalent.
};

// Tries routes of one shape: straight on, a turn, a straight leg, and a turn on to the runway's line, with
// whole circles added to lose height, and perhaps a steep run in to final. After a take-off that is a
// circuit, and in a valley a teardrop. If none is clear of the ground, it gives the one that comes nearest.
Route route_to_final(const Airframe& airframe, world::Surroundings& surroundings, const State& state,
                     const Approach& approach);

}  // namespace flight
