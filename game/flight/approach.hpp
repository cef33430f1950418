// The line down which an aeroplane comes in to land.
#pragma once

#include "flight/airframe.hpp"
#include "world/surroundings.hpp"

namespace flight {

struct Approach {
  base::Vec3 aim_m{};      // Where the glide slope meets the runway.
  base::Vec2 direction{};  // Of the landing.
  double descent = 0;      // The glide slope's tangent.
  double uphill = 0;       // The runway's.
  double width_m = 0;
  bool on_water = false;

  // On the glide slope.
  base::Vec3 point_at(double to_go_m) const { return aim_m + base::Vec3(-direction, descent) * to_go_m; }
  double to_go_m(base::Vec2 point_m) const { return glm::dot(base::Vec2(aim_m) - point_m, direction); }
  double left_m(base::Vec2 point_m) const { return base::cross(direction, point_m - base::Vec2(aim_m)); }
};

// To the end that is landed on. A glider comes in steeply enough to need half its airbrake.
Approach approach_to(const Airframe& airframe, const world::Runway& runway);

// About a minute's flying, or as much of that as is clear of the ground.
double final_length_m(const Airframe& airframe, world::Surroundings& surroundings, const Approach& approach);

}  // namespace flight
