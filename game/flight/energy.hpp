// The trade between climb and speed, as the assist, the autopilot and the variometer see it.
#pragma once

#include "flight/state.hpp"

namespace flight {

// The climb or descent through the air.
double air_path_rad(const State& state);

// The sine of the path on which the airspeed would stay as it is.
double sustained_slope(const State& state);

// The path that would bring the equivalent airspeed to a goal in a few seconds.
double path_for_speed_rad(const State& state, double airspeed_mps);

}  // namespace flight
