#include "world/towns/building.hpp"

#include <cmath>

#include "world/models/solids.hpp"

namespace world {
namespace {

using base::Vec2;
using base::Vec3;

constexpr double mansard_slope = 1.5;
constexpr double mansard_rise_m = 5;
constexpr double tile_slope = 0.62;
constexpr double highest_rise_m = 6;

// The space under each pitch of the roof.
std::vector<Side<Vec3>> pitches_of(const Building& building) {
  std::vector<Side<Vec3>> pitches;
  if (building.roof == Roof::flat) return pitches;
  const double slope = building.roof == Roof::mansard ? mansard_slope : tile_slope;
  for (std::size_t corner = 0; corner < building.plan.size(); ++corner) {
    const Side<Vec2> wall = side_of(building.plan, corner);
    if (std::abs(glm::dot(wall.inward, building.ridge)) < 0.2)
      pitches.push_back({{wall.inward * slope, -1}, wall.limit * slope - building.eaves_m});
  }
  return pitches;
}

}  // namespace

double rise_of(Roof roof, double depth_m) {
  if (roof == Roof::flat) return 0;
  return roof == Roof::mansard ? mansard_rise_m : std::min(highest_rise_m, depth_m / 2 * tile_slope + 0.01);
}

Solid solid_of(const Building& building, double rise_m) {
  const std::vector<Side<Vec3>> pitches = pitches_of(building);
  const double top_m = building.eaves_m + rise_m;
  const Plan& plan = building.plan;
  Solid solid{.showing = building.showing};
  solid.faces.reserve(plan.size() + pitches.size() + 1);
  const auto add = [&](Ring corners, base::Finish finish) {
    for (const Side<Vec3>& pitch : pitches) corners = trimmed_to(std::move(corners), pitch);
    if (!corners.empty()) solid.faces.push_back({std::move(corners), finish});
  };
  const auto lifted = [&](const auto& height_at) {
    Ring corners;
    corners.reserve(plan.size());
    for (const Vec2& corner : plan) corners.emplace_back(corner, height_at(corner));
    return corners;
  };

  Vec2 from = plan.back();
  for (const Vec2& to : plan) {
    add({{from, building.bottom_m}, {to, building.bottom_m}, {to, top_m}, {from, top_m}}, building.wall);
    from = to;
  }
  base::Finish roofing{base::Material::roof, building.roof_colour};
  add(lifted([top_m](Vec2) { return top_m; }), roofing);
  // A mansard is slate on its steep sides, under a paler top of zinc.
  if (building.roof == Roof::mansard) roofing.colour = base::mix(roofing.colour, base::rgb(0x38424F), 0.35);
  for (const Side<Vec3>& pitch : pitches)
    add(trimmed_to(lifted([&](Vec2 corner) { return pitch.depth_of({corner, 0}); }), {{0, 0, -1}, -top_m}),
        roofing);
  return solid;
}

}  // namespace world
