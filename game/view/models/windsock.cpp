#include "view/models/windsock.hpp"

#include <algorithm>
#include <cmath>

#include "base/units.hpp"
#include "world/models/solids.hpp"

namespace view {

using base::Vec3;

int windsock_lift(double wind_mps) {
  return static_cast<int>(std::lround(std::min(wind_mps / (15 * base::knot), 1.0) * windsock_lift_steps));
}

std::vector<world::Solid> windsock_shape(int lift) {
  constexpr int bands = 5;
  constexpr double band_m = 0.9;
  constexpr double pole_m = 7;
  constexpr base::Finish white{base::Material::marking, base::rgb(0xF4F2EC)};
  constexpr base::Finish orange{base::Material::aircraft, base::rgb(0xFF5A14)};

  std::vector<world::Solid> solids{world::beam({0, 0, -2}, {0, 0, pole_m + 0.6}, 0.2, 0.2, white)};
  Vec3 centre_m(0.15, 0, pole_m);
  world::Ring mouth = world::ring_around(centre_m, {0, 0.55, 0}, {0, 0, 0.55}, 6);
  for (int band = 0; band < bands; ++band) {
    // As on a real one, each three knots of wind holds out one more band.
    const double slack = band + 1 - 1.0 * bands * lift / windsock_lift_steps;
    const double droop_rad = std::clamp(slack * 40, 0.0, 82.0) * base::degree;
    centre_m += Vec3(std::cos(droop_rad), 0, -std::sin(droop_rad)) * band_m;
    const double radius_m = 0.48 - 0.065 * band;
    const world::Ring next = world::ring_around(
        centre_m, {0, radius_m, 0}, Vec3(std::sin(droop_rad), 0, std::cos(droop_rad)) * radius_m, 6);
    solids.push_back(world::loft(mouth, next, band % 2 == 0 ? orange : white));
    mouth = next;
  }
  return solids;
}

}  // namespace view
