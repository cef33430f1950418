// The keyboard assist. It moves only the control surfaces, so the aeroplane can do nothing that it could not
// do without it.
//
// In the air the stick asks for a rate of turn of the flight path and a rate of roll, and the pedals for
// sideslip. Let go, it holds the path and the bank. On the ground it holds the attitude and the heading.
#pragma once

#include "flight/airframe.hpp"
#include "flight/controls.hpp"
#include "flight/state.hpp"

namespace flight {

// With the stick let go, the nose is lowered to keep this many times the stall speed.
inline constexpr double protected_stall_speeds = 1.25;

void assist(const Airframe& airframe, const Controls& controls, State& state);

// Takes the present path, attitude and heading as those to hold, so that the assist can come in smoothly.
void follow_along(State& state);

// What a full stick asks for at the present speed.
double full_pull_rps(const Airframe& airframe, const State& state);
double full_roll_rps(const Airframe& airframe, const State& state);

}  // namespace flight
