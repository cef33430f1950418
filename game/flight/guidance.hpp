// The skills that an autopilot is put together from. Each looks at the state and answers with one step's
// controls, remembering nothing. Airspeeds are equivalent.
#pragma once

#include "flight/airframe.hpp"
#include "flight/approach.hpp"
#include "flight/controls.hpp"
#include "flight/state.hpp"

namespace flight {

// What a pilot is trying for at this moment.
struct Aim {
  double bank_rad = 0;
  double climb_mps = 0;
  double airspeed_mps = 0;
  bool flaring = false;  // The path matters and the speed may go.
};

// The stick flies the path as far as the speed allows, and the throttle or the airbrake supplies the energy.
Controls controls_for(const Airframe& airframe, const State& state, const Aim& aim);

// Adds the lever movements that set the flaps, once the speed allows, and the gear.
Controls configured(const Airframe& airframe, const State& state, int flap_notch, bool gear_down,
                    Controls controls);

// On an arc that passes through the point, which is where the wheels should go.
Controls fly_to(const Airframe& airframe, const State& state, base::Vec3 point_m, double airspeed_mps);

// The pedal that brings a rolling or floating aeroplane on to a line.
double steer_along(const Airframe& airframe, const State& state, base::Vec2 through_m, base::Vec2 direction);

// Full power along a line, the nose up at the rotation speed, and a climb straight ahead.
Controls take_off(const Airframe& airframe, const State& state, base::Vec2 through_m, base::Vec2 direction);

// Down the glide slope and through the flare.
Aim landing_aim(const Airframe& airframe, const State& state, const Approach& approach);

// From somewhere on final: lowers flaps and gear, lands, and brakes to a stop.
Controls land(const Airframe& airframe, const State& state, const Approach& approach);

}  // namespace flight
