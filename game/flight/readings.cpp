#include "flight/readings.hpp"

#include <algorithm>
#include <cmath>

#include "flight/aerodynamics.hpp"
#include "flight/atmosphere.hpp"
#include "flight/contact.hpp"
#include "flight/energy.hpp"

namespace flight {
namespace {

Warnings warnings_of(const Airframe& airframe, const State& state, double airspeed_mps) {
  if (state.phase != Phase::flying) return {};
  const Sensed& sensed = state.sensed;
  const Limits& limits = airframe.limits;
  const double flaps = state.surfaces.flaps;
  // The first notch of flap may be used at any speed in the green arc.
  const double fastest_mps = flaps > 0.4 ? limits.flaps_mps
                             : flaps > 0 ? limits.caution_mps
                                         : limits.never_exceed_mps;
  const double lowest_attack = attack_for(airframe.aerofoil, flaps, -warning_lift_share);
  const double highest_attack = attack_for(airframe.aerofoil, flaps, warning_lift_share);
  const bool near_stall = sensed.attack < lowest_attack || sensed.attack > highest_attack;
  return {.stall = sensed.stalled || near_stall,
          .stalled = sensed.stalled,
          .overspeed = airspeed_mps > fastest_mps,
          .overload = sensed.load_body_g.z > limits.g_max || sensed.load_body_g.z < limits.g_min};
}

double rpm_of(const Airframe& airframe, const State& state) {
  if (!airframe.powered() || state.phase == Phase::crashed) return 0;
  if (airframe.row.engine != tables::Engine::piston) {
    return airframe.full_rpm * std::lerp(0.4, 1.0, std::sqrt(state.power));
  }
  // The airflow helps a propeller round, so it reaches the red line only at speed.
  const double windmilling = std::min(1.2, state.sensed.airspeed_mps / airframe.thrust.top_mps);
  return airframe.full_rpm * std::lerp(0.26 + 0.25 * windmilling, 0.86 + 0.14 * windmilling, state.power);
}

}  // namespace

Readings readings_of(const Airframe& airframe, world::Surroundings& surroundings, const State& state) {
  constexpr double full_slip_g = 0.3;
  const Sensed& sensed = state.sensed;
  const base::Vec3 position_m = state.pose.position_m;
  const bool flying = state.phase == Phase::flying;
  // On the ground a pitot tube feels only the wind from ahead.
  const double true_mps =
      flying ? glm::length(sensed.airflow_body_mps)
             : std::max(0.0, sensed.airflow_body_mps.x / std::cos(airframe.proportions.parked_pitch_rad));
  const double airspeed_mps = calibrated_from_true(true_mps, position_m.z);
  const double altitude_m = position_m.z - datum_depth_m(airframe, state);
  return {.airspeed_mps = airspeed_mps,
          .true_airspeed_mps = true_mps,
          .ground_speed_mps = glm::length(base::Vec2(state.velocity_mps)),
          .altitude_m = altitude_m,
          .height_m = std::max(0.0, altitude_m - surroundings.height_m(position_m)),
          .vertical_mps = state.velocity_mps.z,
          .variometer_mps = flying ? state.air.velocity_mps.z + sustained_slope(state) * true_mps : 0,
          .angles = base::angles_of(state.pose.attitude),
          .slip_ball = std::clamp(sensed.load_body_g.y / full_slip_g, -1.0, 1.0),
          .load_g = sensed.load_body_g.z,
          .engine_share = state.power,
          .rpm = rpm_of(airframe, state),
          .warnings = warnings_of(airframe, state, airspeed_mps)};
}

}  // namespace flight
