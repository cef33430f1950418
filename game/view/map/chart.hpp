// One sheet of the map: relief, water, roads, runways, thermals and names, with north at the top.
#pragma once

#include <vector>

#include "view/sketch/sketch.hpp"

namespace world {
class World;
}

namespace view {

// The ground that a sheet covers. Its middle is at pixel (0, 0).
struct Sheet {
  base::Vec2 middle_m{};
  base::Vec2 pixel_m{};  // A pixel's width and height.
  base::Vec2 half_size_px{};
  double capital_px = 0;  // Of its names.
  bool thermals = false;

  base::Vec2 pixel_of(base::Vec2 point_m) const { return (point_m - middle_m) / pixel_m * base::Vec2(1, -1); }
  base::Box area() const { return {middle_m - half_size_px * pixel_m, middle_m + half_size_px * pixel_m}; }
  bool operator==(const Sheet&) const = default;
};

void sketch_chart(Sketch& sketch, const world::World& world, const Sheet& sheet);
void sketch_names(Sketch& sketch, const world::World& world, const Sheet& sheet);

// For a mode that must choose a palette.
std::vector<base::Rgb> chart_colours();

}  // namespace view
