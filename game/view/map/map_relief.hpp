// The lie of the land on a sheet of the map: tinted by its height, and shaded as if lit from the north-west.
#pragma once

#include <vector>

#include "view/map/sheet.hpp"
#include "view/sketch/sketch.hpp"

namespace world {
class World;
}

namespace view {

class MapRelief {
 public:
  struct Sample {
    base::Vec3 point_m{};
    double light = 0;  // In steps of shading, from that of level ground.
  };

  MapRelief(const world::World& world, const Sheet& sheet);

  // Towns go between the two, so that they hide the plain and hills rise out of them.
  void sketch_lowland(Sketch& sketch) const;
  void sketch_hills(Sketch& sketch) const;

  // Every shade that it can draw.
  static std::vector<display::Shade> shades();

 private:
  void sketch_tints(Sketch& sketch, std::size_t first, std::size_t last) const;

  Sheet sheet_;
  bool is_arid_;
  std::vector<std::vector<Sample>> rows_;  // From the south-west.
};

}  // namespace view
