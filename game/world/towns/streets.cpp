#include "world/towns/streets.hpp"

#include <cmath>

#include "world/terrain.hpp"

namespace world {
namespace {

using base::Vec2;

constexpr float avenue_reach_m = 10'000;
constexpr double painted_blocks_from_m = 2000;
constexpr double street_reach_m = 5000;
constexpr double steepest_town = 0.3;
constexpr Thinning avenue_trees{1100, 2500};

// Paving is left off a mountainside, where few houses find room.
bool is_gentle(const Plan& plan, const Terrain& terrain) {
  const Vec2 middle_m = middle_of(plan);
  const double height_m = terrain.height_m(middle_m);
  return std::ranges::all_of(plan, [&](Vec2 corner) {
    const double halfway_m = terrain.height_m((corner + middle_m) / 2.0);
    return std::max(std::abs(halfway_m - height_m), std::abs(halfway_m - terrain.height_m(corner))) <=
           steepest_town * glm::distance(corner, middle_m) / 2;
  });
}

// As buildings thin out with distance, blocks of their colours keep the town from turning into a car park.
void paint_blocks(const Quarter& quarter, base::Rgb ground, const Survey& survey,
                  std::vector<Patch>& patches) {
  const Style& style = quarter.style();
  const bool is_detached = style.layout == Layout::detached;
  quarter.for_each_block(survey.area, [&](Block block) {
    base::Dice dice(~block.seed);
    if (!dice.chance(is_detached ? 0.8 : 0.5)) return;
    const base::Rgb houses = one_of(dice.chance(0.5) ? style.walls : style.roofs, dice);
    // A whole block of gardens would pass for a field, so only part of one row of houses is painted.
    if (is_detached) {
      const double from = dice.between(0, 0.5);
      block.length = block.length.part(from, from + 0.5);
      block.width = dice.chance(0.5) ? block.width.part(0, 0.35) : block.width.part(0.65, 1);
    }
    const base::Finish finish{base::Material::town, base::mix(ground, houses, 0.8)};
    Plan plan = quarter.plan_of(block);
    if (!plan.empty()) patches.push_back({std::move(plan), finish, {Detail::medium, avenue_reach_m}});
  });
}

}  // namespace

void pave(const Quarter& quarter, const Terrain& terrain, const Survey& survey, std::vector<Patch>& patches) {
  const Style& style = quarter.style();
  if (!style.ground_colour || !is_gentle(quarter.plan(), terrain)) return;
  base::Dice dice(~quarter.seed());
  const base::Rgb roof = one_of(style.roofs, dice);
  const base::Rgb houses = base::mix(one_of(style.walls, dice), roof, 0.5);
  const base::Rgb ground = base::mix(*style.ground_colour, houses, dice.between(0.1, 0.3));
  patches.push_back({quarter.plan(), {base::Material::town, ground}, {}, 0});
  if (!style.street_colour) return;

  const auto add = [&](std::vector<Plan> strips, base::Finish finish, double reach_m) {
    for (Plan& strip : strips) {
      if (!strip.empty() && bounds_of(strip).overlaps(survey.area))
        patches.push_back({std::move(strip), finish, {Detail::landmarks, static_cast<float>(reach_m)}});
    }
  };
  if (survey.nearest_m >= avenue_reach_m) return;
  if (survey.nearest_m >= painted_blocks_from_m) paint_blocks(quarter, ground, survey, patches);
  const base::Finish road{base::Material::road, *style.street_colour};
  // Yards in the houses' colours keep a suburb from looking like fields once its houses have faded.
  if (style.layout == Layout::detached && survey.nearest_m < painted_blocks_from_m) {
    add(quarter.long_streets(style.street_m + 2.4 * std::min(style.depth_m, 18.0)),
        {base::Material::town, base::mix(ground, houses, 0.35)}, street_reach_m);
  }
  add(quarter.avenues(), road, avenue_reach_m);
  if (survey.nearest_m >= street_reach_m) return;
  add(quarter.long_streets(style.street_m * 0.7), road, street_reach_m);
  add(quarter.cross_streets(style.street_m * 0.7), road, street_reach_m);
}

void light_street(const Quarter& quarter, const Block& block, const Works& works) {
  constexpr double spacing_m = 70;
  const Style& style = quarter.style();
  const int along = static_cast<int>(std::ceil(block.length.length() / spacing_m));
  base::Dice dice(block.seed + 1);
  for (int lamp = 0; lamp <= along; ++lamp) {
    const float reach_m = street_lamps.reach_m(dice.fraction());
    if (reach_m <= works.survey.nearest_m) continue;
    const Vec2 point_m = lamp < along
                             ? quarter.point_at(block.length.at(1.0 * lamp / along), block.width.low - 1)
                             : quarter.point_at(block.length.low - 1, block.width.at(0.5));
    if (!works.survey.area.contains(point_m) || depth_in(quarter.plan(), point_m) < 0 ||
        works.site.terrain().use_at(point_m) != Use::open)
      continue;
    // Roofs hide the street from afar, so the lamps that carry farthest stand as high as the roofs.
    const double height_m = reach_m > 2 * street_lamps.all_m ? style.high_m + 6 : 8;
    works.buildings.lamps.push_back({{point_m, works.site.terrain().height_m(point_m) + height_m},
                                     1.2F,
                                     base::rgb(quarter.seed() % 4 == 0 ? 0xF0F0E0 : 0xFFC070),
                                     {Detail::medium, reach_m}});
  }
}

void line_avenues(const Quarter& quarter, const Works& works) {
  constexpr double spacing_m = 17;
  const Style& style = quarter.style();
  if (style.layout == Layout::detached || works.survey.nearest_m >= avenue_trees.last_m) return;
  const double radius_m = style.street_m * 0.3;
  const Plan kerb = inset(quarter.plan(), style.street_m * 0.6);
  for (std::size_t side = 0; side < kerb.size(); ++side) {
    if (!base::Dice(quarter.seed() + side).chance(style.tree_share)) continue;
    const Vec2 end_m = kerb[(side + 1) % kerb.size()];
    const int places = static_cast<int>(glm::distance(kerb[side], end_m) / spacing_m);
    for (int place = 1; place < places; ++place) {
      const Vec2 point_m = glm::mix(kerb[side], end_m, static_cast<double>(place) / places);
      if (!works.survey.area.grown(radius_m).contains(point_m) || quarter.is_overbuilt(point_m) ||
          works.site.terrain().use_at(point_m) != Use::open)
        continue;
      works.trees.plant(
          {point_m, radius_m, base::cell_seed(quarter.seed(), side, ~place), avenue_trees, 1.35}, works.site,
          works.survey, works.gardens);
    }
  }
}

}  // namespace world
