// How much an engine pushes, by speed and height.
#pragma once

#include "flight/airframe.hpp"

namespace flight {

// The share of its sea-level thrust that the engine gives at a height, at the same equivalent airspeed.
double thrust_lapse(const tables::AircraftRow& row, double density_ratio);

// At sea level and full power.
double full_thrust_n(const ThrustCurve& curve, double equivalent_mps);

}  // namespace flight
