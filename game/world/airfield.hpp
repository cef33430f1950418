// What an airport has beside its runways.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "base/space.hpp"

namespace world {

// Where aeroplanes park. The ground behind it, for `apron_yard_m`, is kept clear for hangars and a tower.
struct Apron {
  base::Vec3 centre_m{};
  base::Vec2 along{1, 0};    // The way the runway runs.
  base::Vec2 outward{0, 1};  // Away from the runway.
  double length_m = 0;
  double depth_m = 0;
};

inline constexpr double apron_yard_m = 60;
// Stands lie side by side along an apron, and aeroplanes park on their middle lines.
inline constexpr double stand_width_m = 45;

// How far past the threshold the glide slope meets a runway. Its markings and lamps are there.
constexpr double aiming_point_m(double runway_length_m) {
  return std::min(0.12 * runway_length_m, 250.0);
}

struct Airfield {
  std::string name{};
  std::vector<std::size_t> runways{};  // Indices into all the runways. The apron lies beside the first.
  Apron apron{};
  base::Vec3 windsock_m{};  // The foot of its pole.
  bool in_region = false;
};

struct WaterStart {
  base::Vec3 position_m{};
  double heading_rad = 0;  // On the map.
};

}  // namespace world
