// The seeded shapes that make smooth ground look like hills and mountains.
#pragma once

#include "base/space.hpp"

namespace world {

// From 0 on valley floors to about 1 on the highest crests. It belongs to a place on the globe, given as a
// unit vector, and so is the same on every map. `sharpness` runs from 0 for rolling downs to 1 for alpine
// ridges.
double wild_hills(base::Vec3 globe, double sharpness);

// The spurs and gullies that water leaves on a slope, as a height to add to it. They run straight downhill,
// and die away where the ground is level, so that crests and valley floors keep their heights.
double erosion_m(base::Vec2 point_m, base::Vec2 gradient, double width_m);

}  // namespace world
