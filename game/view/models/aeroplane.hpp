// The model of an aeroplane, made from its row: any row gets one.
#pragma once

#include <compare>
#include <vector>

#include "flight/airframe.hpp"
#include "flight/state.hpp"
#include "world/shapes.hpp"

namespace view {

// Where the moving parts are, in steps so few that a model can be kept for each.
struct Posture {
  static constexpr int gear_steps = 5;
  static constexpr int blade_steps = 3;

  int gear = gear_steps;  // Down.
  int blade = 0;
  bool airbrake = false;

  auto operator<=>(const Posture&) const = default;
};

// A propeller at idle on the ground stands still, so that a parked picture costs nothing.
Posture posture_of(const flight::Airframe& airframe, const flight::State& state, double time_s);

// In body axes.
struct AeroplaneShape {
  std::vector<world::Solid> solids{};
  std::vector<world::Line> wires{};
};

AeroplaneShape aeroplane_shape(const flight::Airframe& airframe, const Posture& posture);

}  // namespace view
