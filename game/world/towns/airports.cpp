#include "world/towns/airports.hpp"

#include <fmt/core.h>

#include <array>

#include "base/noise.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Vec2;

struct Row {
  double spacing_m = 0;
  std::array<std::string_view, 6> models{};
};

constexpr double long_apron_m = 300;
constexpr Row small_row{38, {"control-tower", "hangar", "hangar", "hangar", "hangar", "hangar"}};
constexpr Row big_row{100,
                      {"big-control-tower", "terminal", "terminal", "big-hangar", "big-hangar", "terminal"}};

}  // namespace

std::vector<Structure> buildings_at(const Airfield& airfield, const Models& models, const Terrain& terrain) {
  const Apron& apron = airfield.apron;
  const Row& row = apron.length_m >= long_apron_m ? big_row : small_row;
  const int count = std::clamp<int>(apron.length_m / row.spacing_m, 2, row.models.size());
  std::vector<Structure> buildings;
  for (int index = 0; index < count; ++index) {
    const Vec2 point_m = Vec2(apron.centre_m) + apron.outward * ((apron.depth_m + apron_yard_m) / 2) +
                         apron.along * ((index - (count - 1) / 2.0) * row.spacing_m);
    const auto model = models.find(row.models[index]);
    if (model == models.end() || terrain.inland_m(point_m) < apron_yard_m / 2) continue;
    buildings.emplace_back(model->second, terrain, base::Vec3(point_m, terrain.height_m(point_m)),
                           base::heading_of(-apron.outward));
  }
  return buildings;
}

std::vector<District> town_beside(const Airfield& airfield, const Styles& styles, const Terrain& terrain) {
  const Runway& runway = terrain.runways()[airfield.runways.front()];
  const double runway_m = glm::distance(runway.start_m, runway.end_m);
  District district = district_named(fmt::format("the town by {}", airfield.name));
  base::Dice dice(district.seed);
  // A longer runway serves a larger town, except on the ice.
  const bool is_outpost = terrain.landscape() == tables::Landscape::polar;
  const double radius_m = std::min(is_outpost ? 600.0 : 3000.0, 200 + runway_m * dice.between(0.4, 0.7));
  const Vec2 offset_m =
      airfield.apron.outward * (radius_m + 250) + airfield.apron.along * (runway_m * dice.between(0.3, 1));
  const Vec2 ashore_m = Vec2(airfield.apron.centre_m) + offset_m;
  const Vec2 centre_m = terrain.inland_m(ashore_m) > 0 ? ashore_m : Vec2(airfield.apron.centre_m) - offset_m;
  district.along = base::direction_of(dice.between(0, 6));

  std::vector<District> town;
  for (const auto& [kind, scale] : {std::pair{"outskirts", 1.0}, {"town", 0.4}}) {
    const auto style = styles.find(fmt::format("{}-{}", base::name_of(terrain.landscape()), kind));
    if (style == styles.end()) continue;
    const base::Vec3 half_m(district.along * (radius_m * scale), 0);
    const Ring oval = ring_around({centre_m, 0}, half_m, {left_of(Vec2(half_m)) * 0.75, 0}, 7);
    district.outline.assign(oval.begin(), oval.end());
    district.styles = {style->second};
    district.tower_share = scale < 1 && runway_m > 2400 && !is_outpost ? 0.08 : 0;
    district.tallest_m = runway_m / 30;
    town.push_back(district);
  }
  return town;
}

}  // namespace world
