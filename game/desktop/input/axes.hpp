// Flies the aeroplane by sticks, levers, pedals and the mouse.
#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <string>

#include "desktop/input/pads.hpp"
#include "loop/game.hpp"

namespace desktop {

// What an axis at `position` asks for: from 0 to 1 for the throttle, and from -1 to 1 for the others.
double travel_of(loop::Axis axis, const loop::AxisBinding& binding, double position);

class Axes {
 public:
  Axes(loop::Game& game, const Pads& pads) : game_(game), pads_(pads) {}

  // A lever sets the throttle only as it moves, so one that lies still or trembles leaves it to the keys.
  void hear(const PadEvent& event);
  // From the middle of the window, which is neutral, in shares of the way to its nearest edge.
  void point_at(glm::dvec2 offset) { pointer_ = offset; }
  // Gives the game where everything else is now. A stick that is held over needs no event to count.
  void steer();
  // Centres the mouse yoke, and has each lever wait for its next movement.
  void let_go();

 private:
  loop::Game& game_;
  const Pads& pads_;
  glm::dvec2 pointer_{};
  std::map<std::string, double> levers_;  // Where each model's lever last counted.
};

}  // namespace desktop
