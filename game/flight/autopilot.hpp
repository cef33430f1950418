// The autopilot that takes off, flies a circuit clear of the ground, lands and stops.
#pragma once

#include "flight/airframe.hpp"
#include "flight/controls.hpp"
#include "flight/environment.hpp"
#include "flight/state.hpp"

namespace flight {

// It joins in wherever the flight is: on the runway, afloat, in the air or on final. A glider glides home.
class Autopilot {
 public:
  Autopilot(const Airframe& airframe, const Environment& environment, const world::Runway& runway,
            const State& state);

  // Call once a step, and pass the answer to `step`.
  Controls controls(const Airframe& airframe, const Environment& environment, const State& state);

  // It has landed and stopped.
  bool done() const;
};

}  // namespace flight
