// The undercarriage: struts that bear on the ground, and tyres that roll, brake and steer.
#pragma once

#include <array>
#include <vector>

#include "flight/aerodynamics.hpp"
#include "flight/airframe.hpp"
#include "flight/state.hpp"

namespace flight {

// How fast the nose is raised for a take-off.
inline constexpr double rotation_rps = 7 * base::degree;

// The attitude that it is raised to: as high as the tail and the stall warning allow.
double rotated_pitch_rad(const Airframe& airframe, double flaps);

// The attitude that keeps it on the ground: the nose wheel down, or the tail as low as it can be without
// flying.
double grounded_pitch_rad(const Airframe& airframe, double flaps, double airspeed_mps);

// Friction as a share of the load on a tyre.
struct Footing {
  double rolling = 0;
  double grip = 0;
};

Footing footing_on(tables::Surface surface);

// Needs the airframe's row and proportions.
std::vector<Strut> struts_of(const Airframe& airframe);

// What one strut is standing on. It is off the ground when its load is 0.
struct Footprint {
  double load_n = 0;
  base::Vec3 normal_body{};
  Footing footing{};
};
using Footprints = std::array<Footprint, most_struts>;

// The push of a strut whose unloaded foot would be `depth_m` under the ground, and sinking at `sink_mps`.
double strut_load_n(const Strut& strut, double depth_m, double sink_mps);

// The turn that full steering gives at a speed: tight when taxiing, and never enough to tip the aeroplane.
double steered_turn_rps(const Airframe& airframe, double speed_mps);

// Gives each tyre the impulse that would stop it sliding, as far as its grip allows. Call it once all other
// forces have changed the velocity: then a parked aeroplane does not creep. Returns the tyres' loads.
Loads grip_ground(const Airframe& airframe, const Footprints& footprints, State& state);

}  // namespace flight
