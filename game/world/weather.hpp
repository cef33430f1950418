// How the air moves: wind, gusts, turbulence, ridge lift and thermals, as pure functions of place and time.
#pragma once

#include <cstdint>
#include <vector>

#include "base/space.hpp"
#include "world/surroundings.hpp"

namespace world {

// The default is calm.
struct Weather {
  double wind_from_rad = 0;  // A heading on the map.
  double wind_mps = 0;
  double gust_mps = 0;    // How much the strongest gust adds to the wind.
  double turbulence = 0;  // From 0, smooth, to 1, rough.
  bool thermals = true;
  std::uint64_t seed = 1;
};

// A column of rising air, fixed to the ground whatever the wind, with a cumulus on top.
struct Thermal {
  base::Vec2 centre_m{};
  double radius_m = 0;
  double strength_mps = 0;  // At the core.
  double top_m = 0;         // Above sea level: the base of its cloud.
  std::uint64_t seed = 0;
};

// Those whose centres are in the area. Each 2 km square has one, unless it would stand on water.
std::vector<Thermal> thermals_in(Surroundings& surroundings, const base::Box& area);

// The level wind with its gusts, as a windsock shows it. It points the way that the air goes.
base::Vec2 wind_mps(const Weather& weather, base::Vec2 point_m, double time_s);

// The wind with its turbulence, and its rise and fall over slopes.
base::Vec3 airflow_mps(const Weather& weather, Surroundings& surroundings, base::Vec3 point_m, double time_s);

// The rise of the air in a thermal, or its gentle fall round one.
double thermal_lift_mps(Surroundings& surroundings, base::Vec3 point_m);

}  // namespace world
