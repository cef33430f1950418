// Where an aeroplane's moving parts are, in steps so few that a model can be kept for each posture.
#pragma once

#include <compare>

namespace view {

struct Posture {
  static constexpr int gear_steps = 5;
  static constexpr int blade_steps = 3;
  static constexpr int hinge_steps = 4;  // From the middle to full travel.

  int gear = gear_steps;  // Down.
  int blade = 0;
  bool airbrake = false;
  // With the signs of the controls.
  int elevator = 0;
  int aileron = 0;
  int rudder = 0;
  int flaps = 0;

  auto operator<=>(const Posture&) const = default;
};

}  // namespace view
