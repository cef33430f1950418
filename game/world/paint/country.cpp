// Farmland and suburbs: their fields, copses, furrows and hedges.
#include <array>
#include <cmath>

#include "base/noise.hpp"
#include "world/built/built.hpp"
#include "world/land/climate.hpp"
#include "world/land/land_use.hpp"
#include "world/land/parcels.hpp"
#include "world/paint/brush.hpp"
#include "world/paint/layers.hpp"
#include "world/terrain.hpp"

namespace world {
namespace {

using base::Material;
using base::rgb;
using base::Vec2;

constexpr Showing lots_showing{Detail::landmarks, 38'000};
constexpr Showing fields_showing{Detail::landmarks, 10'000};
constexpr Showing hedges_showing{Detail::medium, 2500};
constexpr Showing furrows_showing{Detail::medium, 1250};

// Pasture, young corn, beet, stubble, ripe wheat, rape and ploughland. The commoner are there twice.
constexpr std::array crops{rgb(0x6A9848), rgb(0x6A9848), rgb(0x93B45C), rgb(0x93B45C), rgb(0x578848),
                           rgb(0xB4B56E), rgb(0xCDBB6E), rgb(0xA9BA58), rgb(0xA08C5C)};
constexpr std::array neighbourhoods{rgb(0xA39E92), rgb(0x728C60), rgb(0x9C9C8C), rgb(0x869870),
                                    rgb(0xAAA79C)};

base::Finish finish_of_tract(const Feature& tract) {
  if (tract.kind == Kind::farmland) return {Material::grass, tract.colour.value_or(rgb(0x5F9148))};
  return {Material::town, tract.colour.value_or(rgb(0x8E9A7C))};
}

class Farmer {
 public:
  Farmer(const Terrain& terrain, const Built& built, const Brush& brush)
      : terrain_(terrain), built_(built), brush_(brush) {}

  void work(const Estate& estate) const {
    const base::Box reach = bounds_of(estate.outline);
    const base::Box box{glm::max(reach.low, brush_.survey.area.low),
                        glm::min(reach.high, brush_.survey.area.high)};
    for (const Parcel& lot : divided(estate.whole, longest_lot_m, box)) {
      const Path outline = outline_of(estate, lot);
      if (outline.empty()) continue;
      const Tillage tillage = tillage_of(lot, terrain_);
      if (tillage == Tillage::none) continue;
      if (tillage == Tillage::farm && is_copse(lot, terrain_)) {
        plant_wood(outline, lot, lots_showing);
        continue;
      }
      base::Dice dice(base::scramble(lot.seed));
      if (tillage != Tillage::mixed && dice.chance(0.55)) {
        brush_.convex(outline, finish_of(lot, tillage, dice, 0.5), lots_showing);
      }
      if (!brush_.reaches(fields_showing.reach_m)) continue;
      for (const Parcel& field : divided(lot, longest_field_m, box.grown(4))) sow(estate, field, tillage);
    }
  }

 private:
  // Nothing if it would be hidden under a town or under water.
  Path outline_of(const Estate& estate, const Parcel& parcel) const {
    Path outline = common_to({parcel.corners.begin(), parcel.corners.end()}, estate.outline);
    const auto is_in_town = [this](Vec2 corner) { return !built_.district_at(corner).empty(); };
    const bool is_hidden =
        outline.size() < 3 || std::ranges::all_of(outline, is_in_town) ||
        terrain_.inland_m(parcel.centre()) < -glm::distance(parcel.centre(), parcel.corners[0]);
    return is_hidden ? Path{} : outline;
  }

  // `strength` is how far it may stray from the colour of the land around.
  base::Finish finish_of(const Parcel& parcel, Tillage tillage, base::Dice& dice, double strength) const {
    const Feature* tract = terrain_.land_use().tract_at(parcel.centre());
    const base::Rgb land =
        tract != nullptr ? finish_of_tract(*tract).colour : terrain_.climate().ground.colour;
    if (tillage == Tillage::suburb)
      return {Material::town, base::mix(land, one_of(neighbourhoods, dice), 0.6 * strength)};
    // Where it is always warm, less is ever ripe or bare at once.
    const bool is_lush = terrain_.landscape() != tables::Landscape::temperate;
    const base::Rgb colour = base::mix(land, one_of(crops, dice), is_lush ? 0.75 * strength : strength);
    return {colour.red > 150 ? Material::field : Material::grass, shaded(colour, dice.between(-0.05, 0.03))};
  }

  void plant_wood(const Path& outline, const Parcel& parcel, Showing showing) const {
    const base::Rgb colour = shaded(terrain_.climate().forest, base::Dice(parcel.seed).between(0, 0.06));
    brush_.convex(outline, {Material::forest, colour}, showing);
  }

  void sow(const Estate& estate, const Parcel& field, Tillage tillage) const {
    const Path outline = outline_of(estate, field);
    if (outline.empty()) return;
    if (tillage == Tillage::mixed) tillage = tillage_of(field, terrain_);
    if (tillage != Tillage::farm && tillage != Tillage::suburb) return;
    if (tillage == Tillage::farm && is_copse(field, terrain_)) {
      plant_wood(outline, field, fields_showing);
      return;
    }

    base::Dice dice(base::scramble(~field.seed));
    const base::Finish finish = finish_of(field, tillage, dice, 0.85);
    if (dice.chance(0.8)) {
      brush_.convex(outline, finish, fields_showing);
      if (dice.chance(0.5) && tillage == Tillage::farm) plough(estate, field, finish);
    }
    if (dice.chance(tillage == Tillage::suburb ? 1 : 0.06) && terrain_.inland_m(outline[0]) > 0) {
      const Showing showing{Detail::medium, fields_showing.reach_m};
      brush_.lamp({{outline[0], terrain_.height_m(outline[0]) + 6}, 2, rgb(0xFFD9A0), showing});
    }
    // Hedges stand just inside the field, where no neighbour covers them.
    const base::Finish border = tillage == Tillage::suburb
                                    ? base::Finish{Material::road, rgb(0x77787A)}
                                    : base::Finish{Material::forest, terrain_.climate().forest};
    for (std::size_t side = 0; side < outline.size() && brush_.reaches(hedges_showing.reach_m); ++side) {
      constexpr double width_m = 4;
      const Segment edge{outline[side], outline[(side + 1) % outline.size()]};
      if (!dice.chance(0.33) || glm::distance(edge.from, edge.to) < 30) continue;
      const Vec2 inward = left_of(glm::normalize(edge.to - edge.from)) * (width_m / 2);
      brush_.strip({edge.from + inward, edge.to + inward}, width_m, border, hedges_showing);
    }
  }

  void plough(const Estate& estate, const Parcel& field, base::Finish finish) const {
    if (!brush_.reaches(furrows_showing.reach_m)) return;
    const auto [a, b, c, d] = field.corners;
    const int bands = 3 + 2 * static_cast<int>(glm::distance(a, b) / 40);
    finish.colour = shaded(finish.colour, -0.05);
    for (int band = 1; band < bands; band += 2) {
      const double from = 1.0 * band / bands;
      const double to = (band + 1.0) / bands;
      const Path stripe{glm::mix(a, b, from), glm::mix(a, b, to), glm::mix(d, c, to), glm::mix(d, c, from)};
      brush_.convex(common_to(stripe, estate.outline), finish, furrows_showing);
    }
  }

  const Terrain& terrain_;
  const Built& built_;
  const Brush& brush_;
};

}  // namespace

void paint_country(const Terrain& terrain, const Built& built, const Survey& survey, Scenery& scenery) {
  const Brush brush{survey, scenery};
  bool may_be_farmed = terrain.climate().ground.material == Material::grass;
  for (const auto& [feature, bounds] : terrain.land_use().tracts()) {
    if ((feature.kind != Kind::farmland && feature.kind != Kind::suburb) || !brush.sees(bounds)) continue;
    may_be_farmed = true;
    brush.area(feature.area, finish_of_tract(feature), {Detail::none, everywhere});
  }
  if (!may_be_farmed || !brush.reaches(lots_showing.reach_m)) return;
  const Farmer farmer(terrain, built, brush);
  for (const Estate& estate : estates_in(survey.area)) farmer.work(estate);
}

}  // namespace world
