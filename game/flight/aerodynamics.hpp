// The forces of the air and the engine, at any angle of attack.
#pragma once

#include "flight/airframe.hpp"
#include "flight/environment.hpp"
#include "flight/state.hpp"

namespace flight {

// In body axes, about the centre of mass.
struct Loads {
  base::Vec3 force_n{};
  base::Vec3 moment_nm{};

  void add(base::Vec3 push_n, base::Vec3 at_m) {
    force_n += push_n;
    moment_nm += glm::cross(at_m, push_n);
  }
  void operator+=(const Loads& more) {
    force_n += more.force_n;
    moment_nm += more.moment_nm;
  }
};

// Shares of the most lift. The warning sounds about 9% above the stall speed, and the assist stays short of
// it.
inline constexpr double warning_lift_share = 0.84;
inline constexpr double safe_lift_share = 0.78;

// The sine of the angle of attack at which the wing gives a share of its most lift, inverted if negative.
double attack_for(const Aerofoil& aerofoil, double flaps, double lift_share);

// In level flight, as an equivalent airspeed.
double stall_speed_mps(const Airframe& airframe, double flaps);

// The share of its induced drag that a wing keeps with its wheels at a height.
double ground_effect(const Airframe& airframe, double height_m);

// The ground adds lift as it takes away induced drag.
constexpr double lift_gain_in(double ground_effect) {
  return 1 + 0.15 * (1 - ground_effect);
}

// Reads the airflow, airspeed and height from `state.sensed`.
Loads air_loads(const Airframe& airframe, const State& state);

// The moments that full aileron, elevator and rudder each add, about their own axes. Never zero.
base::Vec3 control_power_nm(const Airframe& airframe, const State& state);

// Brings the state's airflow, airspeed and angle of attack up to date with its motion.
void sense_airflow(State& state);

// Looks up the air where the aeroplane is.
void sense_air(const Airframe& airframe, const Environment& environment, State& state);

}  // namespace flight
