// What lies between the pilot's hands and the moving parts: levers, motors, and the stick without the assist.
#pragma once

#include <algorithm>

#include "flight/airframe.hpp"
#include "flight/controls.hpp"
#include "flight/state.hpp"

namespace flight {

// Moves a value towards a goal for one step.
inline void slew(double& value, double goal, double per_second) {
  value += std::clamp(goal - value, -per_second * step_s, per_second * step_s);
}

// Turns an all-or-nothing key into a stick's travel. The stick jumps as far as `gentle`, so that a
// tap does something, takes `build_s` for the rest, so that only a held key does much, and springs back.
void ramp(double& stick, double key, double gentle, double build_s);

// Throttle, brakes, flaps, gear and the hold's switch, and the engine and motors that follow them.
void work_levers(const Airframe& airframe, const Controls& controls, State& state);

// Moves the surfaces so as to reach a rotation in body axes within a few tenths of a second.
void reach_for(const Airframe& airframe, base::Vec3 rotation_rps, State& state);

// The stick moves the surfaces directly.
void fly_by_hand(const Airframe& airframe, const Controls& controls, State& state);

}  // namespace flight
