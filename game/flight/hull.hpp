// A flying boat's hull: it floats at rest, ploughs over a hump of drag, and then planes on its step.
#pragma once

#include "flight/aerodynamics.hpp"

namespace flight {

// How far the centre of mass is above the water at rest.
double floating_height_m(const Airframe& airframe);

// None when the hull is clear of the water.
Loads hull_loads(const Airframe& airframe, const State& state, double water_level_m);

}  // namespace flight
