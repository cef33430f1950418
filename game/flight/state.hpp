// Everything that changes in a flight. A copy of it carries on exactly as the original would.
#pragma once

#include <cstdint>

#include "base/space.hpp"

namespace flight {

inline constexpr int steps_per_second = 120;
inline constexpr double step_s = 1.0 / steps_per_second;

// A skip of under a second, or lower than a hand's breadth, is not `flying`.
enum class Phase : std::uint8_t { on_ground, on_water, flying, crashed };

// What the pilot has set.
struct Levers {
  double throttle = 0;
  int flap_notch = 0;
  bool gear_down = true;
  bool parking_brake = false;  // Lets go when the throttle opens.
  double trim = 0;
};

// Where the moving parts are. The first three run from -1 to 1 with the signs of `Controls`, the rest from 0.
struct Surfaces {
  double elevator = 0;
  double aileron = 0;
  double rudder = 0;
  double flaps = 0;
  double gear = 1;  // Down.
  double airbrake = 0;
  double brake = 0;
};

struct Hold {
  bool on = false;
  double altitude_m = 0;
  double heading_rad = 0;
};

struct State {
  std::int64_t steps = 0;
  Phase phase = Phase::on_ground;
  base::Pose pose{};  // Of the centre of mass.
  base::Vec3 velocity_mps{};
  base::Vec3 rotation_body_rps{};  // Radians a second.
  double power = 0;                // The engine's share of full power, which lags the throttle.
  Levers levers{};
  Surfaces surfaces{};
  Hold hold{};

  double time_s() const { return static_cast<double>(steps) * step_s; }
};

// Carries a flight on to another map, on which it is at `point_m` and every heading is `turn_rad` greater.
void move_to_map(State& state, base::Vec2 point_m, double turn_rad);

}  // namespace flight
