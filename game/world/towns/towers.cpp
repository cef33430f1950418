#include "world/towns/towers.hpp"

#include <array>
#include <cmath>

#include "base/noise.hpp"
#include "world/towns/building.hpp"

namespace world {
namespace {

using base::Vec2;

constexpr double smallest_floor_m2 = 450;
constexpr double footing_m = 25;
constexpr double beacon_height_m = 110;
constexpr double windows_reach_m = 2550;
constexpr double plant_room_reach_m = 5000;
constexpr double setbacks_reach_m = 10'000;

// A skyline is highest in its middle, and has many more modest towers than great ones.
double height_of(const District& district, const Style& style, Vec2 point_m, base::Dice& dice) {
  const double inward =
      depth_in(district.outline, point_m) / depth_in(district.outline, middle_of(district.outline));
  const double tallest_m = district.tallest_m * std::clamp(0.55 + 0.7 * inward, 0.55, 1.0);
  const double lowest_m = std::max(style.high_m * 1.2, tallest_m * 0.3);
  const double luck = dice.fraction();
  return glm::mix(lowest_m, std::max(lowest_m, tallest_m), std::pow(luck, 2.6));
}

Plan chamfered(const Plan& plan, double share) {
  Plan cut;
  Vec2 from = plan.back();
  for (const Vec2& to : plan) {
    cut.push_back(glm::mix(from, to, share));
    cut.push_back(glm::mix(from, to, 1 - share));
    from = to;
  }
  return cut;
}

Plan shrunk(Plan plan, double scale) {
  const Vec2 middle = middle_of(plan);
  for (Vec2& corner : plan) corner = glm::mix(middle, corner, scale);
  return plan;
}

struct Tier {
  double scale = 1;
  double top_share = 1;
};

// It either steps back as it rises, or goes straight up to a plant room.
std::vector<Tier> tiers_of(bool stepped, double nearest_m, base::Dice& dice) {
  if (nearest_m >= setbacks_reach_m) return {{stepped ? 0.85 : 1, 0.96}};
  if (!stepped) return {{1, 0.96}, {dice.between(0.45, 0.8), 1}};
  return {{1, dice.between(0.5, 0.7)}, {0.78, dice.between(0.82, 0.92)}, {0.52, 1}};
}

Facade facade_of(const Building& tower, double ground_m, base::Dice& dice) {
  constexpr std::array patterns{Windows::bands, Windows::stripes, Windows::grid};
  const bool glassy = tower.wall.material == base::Material::glass;
  const base::Rgb glass = base::mix(tower.wall.colour, base::rgb(0x24384F), glassy ? 0.34 : 0.42);
  return {patterns[dice.below(glassy ? 2 : 3)],
          dice.between(6.5, 9.5),
          glass,
          ground_m,
          dice.bits(),
          {},
          windows_reach_m};
}

// From where windows are too small to draw, lamps stand in for them at night.
void light_up(const Building& tower, double ground_m, base::Dice dice, const Works& works) {
  constexpr double storeys_per_lamp_m = 9;
  const Thinning thinning{4000, tower.showing.reach_m};
  const Plan skin = shrunk(tower.plan, 1.03);
  for (int lamp = 1; ground_m + lamp * storeys_per_lamp_m < tower.eaves_m; ++lamp) {
    const std::size_t wall = dice.bits() % skin.size();
    const Vec2 point_m = glm::mix(skin[wall], skin[(wall + 1) % skin.size()], dice.between(0.1, 0.9));
    const float reach_m = thinning.reach_m(dice.fraction());
    if (reach_m <= works.survey.nearest_m || !works.survey.area.contains(point_m)) continue;
    works.buildings.lamps.push_back({{point_m, ground_m + lamp * storeys_per_lamp_m},
                                     1.5,
                                     base::rgb(lamp % 3 == 0 ? 0xD8ECFF : 0xFFE2A0),
                                     {tower.showing.detail, reach_m}});
  }
}

}  // namespace

double tower_reach_m(double height_m) {
  // Low towers are many, and are lost among the high ones, which make a skyline from the far side of a
  // region.
  return std::max(110 * height_m, 430 * (height_m - 65));
}

bool raise_tower(const Quarter& quarter, const Block& parcel, const Works& works) {
  const Style& style = quarter.style();
  base::Dice dice(parcel.seed);
  const Vec2 centre_m = quarter.point_at(parcel.length.at(0.5), parcel.width.at(0.5));
  const double height_m = height_of(quarter.district(), style, centre_m, dice);
  // The houses that would stand here instead are lower still.
  if (!works.needs.building(height_m)) return false;
  const double length_m = std::min(parcel.length.length() - 4, dice.between(26, 40) + height_m / 12);
  const double width_m = std::min(parcel.width.length(), dice.between(22, 42) + height_m / 12);
  Plan plan = common_to(rectangle_at(centre_m, quarter.along(), length_m, width_m), quarter.plan_of(parcel));
  if (signed_area_m2(plan) < smallest_floor_m2 || works.site.crowds_landmark(centre_m)) return false;
  const std::optional<Extent> ground = works.site.ground_under(plan, height_m, 20);
  if (!ground) return false;

  const base::Rgb colour = one_of(style.tower_walls, dice);
  const bool glassy = colour.blue > colour.red + 15;
  const double chamfer = dice.chance(glassy ? 0.3 : 0.1) ? dice.between(0.12, 0.28) : 0;
  if (chamfer > 0 && works.survey.nearest_m < setbacks_reach_m) plan = chamfered(plan, chamfer);
  Building tower{
      .bottom_m = ground->low - footing_m,
      .wall = {glassy ? base::Material::glass : base::Material::wall, colour},
      .roof_colour = base::mix(colour, base::rgb(0x77797C), 0.6),
      .showing = {std::min(style.detail, Detail::medium), static_cast<float>(tower_reach_m(height_m))}};
  if (tower.showing.reach_m <= works.survey.nearest_m || !bounds_of(plan).overlaps(works.survey.area))
    return true;

  const Facade facade = facade_of(tower, ground->high, dice);
  const bool stepped = !glassy && dice.chance(style.setback_share);
  for (const Tier& tier : tiers_of(stepped, works.survey.nearest_m, dice)) {
    tower.plan = shrunk(plan, tier.scale);
    tower.eaves_m = ground->high + height_m * tier.top_share;
    if (tower.eaves_m - tower.bottom_m < 12)
      tower.showing.reach_m = std::min<float>(tower.showing.reach_m, plant_room_reach_m);
    if (tower.showing.reach_m <= works.survey.nearest_m) break;
    Solid& solid = works.buildings.solids.emplace_back(solid_of(tower, 0));
    if (works.needs.windows) glaze(solid, facade, works.survey.nearest_m);
    light_up(tower, std::max(tower.bottom_m, ground->high), base::Dice(dice.bits()), works);
    tower.bottom_m = tower.eaves_m;
  }
  if (height_m > beacon_height_m && works.survey.area.contains(middle_of(plan)))
    works.buildings.lamps.push_back(
        {{middle_of(plan), tower.eaves_m + 1}, 1.5, base::rgb(0xFF3020), tower.showing});
  return true;
}

}  // namespace world
